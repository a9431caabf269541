"""Fits the listener's confidence to labelled recordings."""
