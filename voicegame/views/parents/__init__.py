"""The parents' page: players, themes, house rules, settings, sound and unfinished games."""
