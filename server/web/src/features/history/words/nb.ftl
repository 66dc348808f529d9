delete-game = Slett spill { $number }
choose-game-hint = Telefonen blir i spillet du velger.
none-running = Ingen spill pågår
all-games = Vis alle som pågår
not-finished = Ikke ferdig
history-to-come = Alle spill dere spiller, lagres her, dag for dag.
running-to-come = Her vises spillene som ikke er ferdige.
