kort-points =
    Points: end a deal with everyone’s points, or change one
    Start such a game like “kort new points Anna Bo Cia --title Plump”.
arg-scores = NAME=N for each player, or the numbers in seat order. With --amend, give only those that change
