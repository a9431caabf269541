"""Mending a move that was not the one meant: it is taken back, and the right one is made."""
