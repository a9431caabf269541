"""Making moves, and deciding what is news about them."""
