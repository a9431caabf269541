"""The state machine: (conversation, input) -> (conversation, facts). It has no clock, no words and no sound."""
