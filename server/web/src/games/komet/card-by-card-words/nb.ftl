the-due-card = neste kort
who-played = Hvem spilte?
lead-hint = Trykk på kortet og så på den som spilte.
nobody-has-it = Ingen har kortet
another-card = Det var et annet kort
which-card = Hvilket kort var det?
sequence-follows = Resten av rekken endres med det.
tap-wrong-card = Trykk på kortet som er feil
