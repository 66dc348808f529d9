kort-points =
    Poängspel: avsluta en giv med allas poäng, eller rätta en
    Ett sådant parti startar du med till exempel ”kort new points Anna Bo Cia --title Plump”.
arg-scores = NAMN=N för varje spelare, eller talen i den ordning ni sitter. En rättelse behöver bara dem som ändras
