kort-points =
    Poengspill: avslutt en runde med poengene til alle, eller rett en
    Et slikt spill starter du med for eksempel «kort new points Anna Bo Cia --title Bondebridge».
arg-scores = NAVN=N for hver spiller, eller tallene i den rekkefølgen dere sitter. En retting trenger bare dem som endres
kort-adjust = Poengspill: gi en bonus eller straff, som ikke er noen runde
kort-change-rules = Poengspill: rett navnet på spillet, hvem som vinner eller poenggrensen
arg-extra_points = Det som legges til poengene, eller med minus trekkes fra
arg-new_title = Navnet på spillet, eller "" for ingen
arg-new_wins = Om flest eller færrest poeng vinner
arg-new_end = Poengsummen som avslutter spillet, eller «none»
arg-starts = Poengspill: hva den som kommer sent, starter på. Standard: likt med den som ligger sist
