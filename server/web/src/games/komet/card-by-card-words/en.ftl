the-due-card = next card
who-played = Who played?
lead-hint = Tap the card, then who played it.
nobody-has-it = Nobody has it
