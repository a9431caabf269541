"""The game on the table: how its dice lie, what a command does to them, and the choices on offer."""
