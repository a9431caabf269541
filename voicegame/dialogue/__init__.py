"""The conversation: a pure step from an input to cues."""
