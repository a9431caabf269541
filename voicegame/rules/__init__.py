"""The rules: pure and immutable, with no word and no sound."""
