"""Speaks, plays and shows cues, in order."""
