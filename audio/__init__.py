"""The sound effects, and the script that makes them."""
