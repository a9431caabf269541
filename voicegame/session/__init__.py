"""The one loop that owns the state, and what it drives."""
