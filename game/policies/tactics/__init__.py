"""Tactics written in TOML: rules in order of priority, over a fixed vocabulary."""
