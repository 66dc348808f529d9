the-due-card = nästa kort
who-played = Vem spelade?
lead-hint = Tryck på kortet och sedan på den som spelade.
nobody-has-it = Ingen har kortet
