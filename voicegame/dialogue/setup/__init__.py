"""The questions before and after a game, and beginning one."""
