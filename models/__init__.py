"""The list of models that the game downloads."""
