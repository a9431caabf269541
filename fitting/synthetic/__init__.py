"""Makes labelled recordings to fit on and to grade on."""
