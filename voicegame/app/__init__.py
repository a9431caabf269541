"""The one loop, and what feeds it."""
