"""What the dialogue has to tell, with no words yet. narration/lines has the words for each."""
