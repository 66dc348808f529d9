kort-points =
    Poengspill: avslutt en runde med poengene til alle, eller rett en
    Et slikt spill starter du med for eksempel «kort new points Anna Bo Cia --title Bondebridge».
arg-scores = NAVN=N for hver spiller, eller tallene i den rekkefølgen dere sitter. En retting trenger bare dem som endres
