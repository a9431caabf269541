"""Who plays, and what they have chosen."""
