full-svarteper = Follow every pair
brief-svarteper = Just the loser
who-lost = Who was left with Svarteper?
lost-question = Was { $player } left with Svarteper?
loss-count = { $n ->
        [one] { $n } loss
       *[other] { $n } losses
    }
is-pair = Is this a pair?
check-hint = Tap two cards.
pair-hint = Tap two cards, then who lays them.
picture-hint = Tap whoever lays a pair.
picture-name = The picture’s name, if you like
pairs-left = { $n ->
        [one] { $n } pair left
       *[other] { $n } pairs left
    }
draws-from = { $drawer } draws from { $offerer }
first-draw = First draw
next-draw = Next draw
other-draw = Another draw
who-draws = Who draws?
odd-card = Svarteper is
odd-cards = Svarteper is the last of
