kort-points =
    Points: end a deal with everyone’s points, or change one
    Start such a game like “kort new points Anna Bo Cia --title Plump”.
arg-scores = NAME=N for each player, or the numbers in seat order. With --amend, give only those that change
kort-adjust = Points: give a bonus or a penalty, which is no deal
kort-change-rules = Points: put right the game’s name, which score wins, or the end score
arg-extra_points = What is added to the score, or with a minus taken off
arg-new_title = The game’s name, or "" for none
arg-new_wins = Which score wins
arg-new_end = The score that ends the game, or “none”
arg-starts = Points: the score that a latecomer starts with. Default: level with whoever is last
