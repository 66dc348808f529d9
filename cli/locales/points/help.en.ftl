kort-points =
    Points: end a deal with everyone’s points, or amend one
    Start such a game like “kort new points Anna Bo Cia --title Plump”.
arg-scores = NAME=N for each player, or the numbers in seat order. An amendment needs only those that change
