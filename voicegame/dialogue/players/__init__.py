"""Players who are remembered: their names, their choices and their games."""
