"""The conversation as the board draws it."""
