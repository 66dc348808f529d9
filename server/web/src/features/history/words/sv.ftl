delete-game = Radera parti { $number }
choose-game-hint = Telefonen stannar i det parti som du väljer.
none-running = Inget parti pågår
all-games = Visa alla som pågår
not-finished = Inte avslutat
history-to-come = Alla partier ni spelar sparas här, dag för dag.
running-to-come = Här visas de partier som inte är avslutade.
