"""From the words that an utterance may be to what is done about it."""
