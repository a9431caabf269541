"""From a segment of sound to the words that it may be."""
