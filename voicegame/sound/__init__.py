"""Devices, the mixer and the echo canceller."""
