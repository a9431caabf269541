"""All the English that the narrator says or the listener expects."""
