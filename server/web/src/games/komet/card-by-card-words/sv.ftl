the-due-card = nästa kort
who-played = Vem spelade?
lead-hint = Tryck på kortet och sedan på den som spelade.
nobody-has-it = Ingen har kortet
another-card = Det var ett annat kort
which-card = Vilket kort var det?
sequence-follows = Resten av följden ändras med det.
tap-wrong-card = Tryck på kortet som är fel
