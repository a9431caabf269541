"""The list of models, and fetching them."""
