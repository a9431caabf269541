"""A game in which the family throws its own dice, and tells what came up."""
