"""How well the game hears, beside stock Vosk."""
