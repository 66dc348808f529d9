kort-points =
    Poängspel: avsluta en giv med allas poäng, eller rätta en
    Ett sådant parti startar du med till exempel ”kort new points Anna Bo Cia --title Plump”.
arg-scores = NAMN=N för varje spelare, eller talen i den ordning ni sitter. En rättelse behöver bara dem som ändras
kort-adjust = Poängspel: ge en bonus eller ett straff, som inte är någon giv
kort-change-rules = Poängspel: rätta spelets namn, vem som vinner eller poänggränsen
arg-extra_points = Det som läggs till poängen, eller med minus dras av
arg-new_title = Spelets namn, eller "" för inget
arg-new_wins = Om högst eller lägst poäng vinner
arg-new_end = Poängen som avslutar partiet, eller ”none”
arg-starts = Poängspel: vad den som kommer sent börjar på. Standard: jämsides med den som ligger sist
