"""What the window stores between launches: settings, the battle in hand and recent battles."""
