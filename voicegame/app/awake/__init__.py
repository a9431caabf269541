"""Keeps the laptop awake while a game is played, and lets the game sleep when it is left alone."""
