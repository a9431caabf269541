"""Learning each player's way of saying their commands: while they play, and in a game of its own."""
