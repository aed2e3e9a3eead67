"""The battle screen: playing, watching and replaying are one scene."""
