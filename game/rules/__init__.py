"""The rules as pure functions of numbers: no world, no dice source, no words."""
