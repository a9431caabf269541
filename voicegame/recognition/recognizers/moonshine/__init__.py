"""Moonshine tiny. It needs no vocabulary, so it can tell "monkey" from the nearest command, and spell any name."""
