"""What is wrong with the sound in a room, for `voicegame check` and the parents' page."""
