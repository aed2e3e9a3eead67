"""An esper processor for each step of the rules. A rule set is a list of them."""
