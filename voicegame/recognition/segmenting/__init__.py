"""Cuts the sound into utterances, and those into segments."""
