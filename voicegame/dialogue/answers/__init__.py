"""Questions about the game. Answering changes nothing on the table."""
