"""The terminal, the log and the picture board."""
