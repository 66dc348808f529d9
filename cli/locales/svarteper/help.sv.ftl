kort-pair = Svarte Petter: en spelare lägger ner ett par
kort-draw = Svarte Petter: en spelare drar ett kort
kort-loser = Svarte Petter: avsluta en giv, eller rätta en
arg-cards = Två kort. Med bildkort: bilden, eller inget
arg-drawer = Vem som drar. Standard: den som står på tur
arg-offerer = Vem kortet dras från
