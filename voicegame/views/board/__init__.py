"""The picture board and its server."""
