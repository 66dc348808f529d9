nothing-to-undo = ingenting ennå
undo-old-question = Angre i spill { $number }?
undo-old-hint = Spillet er slutt. Hvis dere angrer, kan det få en annen vinner.
deal-of = Runde { $deal } av { $total }
this-game = Dette spillet
between-deals-hint = Dere kan bytte plasser og avslutte når runden er slutt.
next-deal = Neste runde
undo-other-hint = Dette er ikke telefonens eget spill. Andre kan holde på med det.
