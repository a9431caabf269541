"""The heroes' names, plurals, nicknames and pictures."""
