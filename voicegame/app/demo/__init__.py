"""A game that plays itself aloud."""
