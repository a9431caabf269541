"""Saves, settings and model downloads."""
