"""What run.py does before the game can start. Python 3.8 and its standard library are enough, but for the icon."""
