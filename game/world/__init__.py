"""The nouns of a battle: components, steps, decisions and events. Fighters go by their names."""
