"""The esper processors that carry out the rules. Each owns one kind of step, and emits events."""
