the-due-card = neste kort
who-played = Hvem spilte?
lead-hint = Trykk på kortet og så på den som spilte.
nobody-has-it = Ingen har kortet
