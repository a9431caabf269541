"""Yahtzee Jr. by voice. Programs use the `voicegame` command and its log: no module here is public."""
