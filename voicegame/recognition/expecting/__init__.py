"""What the recognizers are told to listen for."""
