the-due-card = next card
who-played = Who played?
lead-hint = Tap the card, then who played it.
nobody-has-it = Nobody has it
another-card = It was another card
which-card = Which card was it?
sequence-follows = The rest of its sequence changes with it.
tap-wrong-card = Tap the card that is wrong
