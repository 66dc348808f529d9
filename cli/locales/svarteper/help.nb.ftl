kort-pair = Svarteper: en spiller legger ned et par
kort-draw = Svarteper: en spiller trekker et kort
kort-loser = Svarteper: avslutt en runde, eller rett en
arg-cards = To kort. Med bildekort: bildet, eller ingenting
arg-drawer = Hvem som trekker. Standard: den som står for tur
arg-offerer = Hvem kortet trekkes fra
