"""What a player can ask for, and how words become it."""
