"""The words and sounds for each fact. Every module here is loaded by `narrate`."""
