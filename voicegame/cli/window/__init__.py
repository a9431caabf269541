"""`voicegame window`: a small window in place of the terminal, for a game that was started by a double-click."""
