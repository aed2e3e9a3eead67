"""The state of a battle: its entities and components, and the events that change them."""
