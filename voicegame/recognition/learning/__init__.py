"""Hearing a player by examples of their own speech. The dialogue chooses the examples, and each Moment brings them."""
