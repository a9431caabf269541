"""From the dialogue's facts to words, sounds and steps on the board."""
