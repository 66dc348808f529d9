delete-game = Delete game { $number }
choose-game-hint = This phone stays on the one that you choose.
none-running = No game is on
all-games = Show all that are on
not-finished = Not finished
history-to-come = Every game that you play is kept here, day by day.
running-to-come = Games that are not finished will be listed here.
