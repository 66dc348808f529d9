full-svarteper = Follow every pair
brief-svarteper = Just the loser
who-lost = Who was left with Svarteper?
lost-question = Was { $player } left with Svarteper?
loser-hint = Play the deal, then tap who lost it.
is-pair = Is this a pair?
check-hint = Tap two cards.
a-pair = A pair!
no-pair = No pair
who-laid = Who laid this pair?
who-laid-picture = Who laid “{ $name }”?
pairs-down = The pairs on the table
pair-number = Pair { $n }
pairs-come-here = The pairs come here as they are laid.
pair-hint = Tap two cards, then who lays them.
picture-hint = Tap whoever lays a pair.
picture-name = The picture’s name, if you like
pairs-left = { $n ->
        [one] pair left
       *[other] pairs left
    }
draws-from = { $drawer } draws from { $offerer }
first-draw = First draw
next-draw = Next draw
other-draw = Another draw
who-draws = Who draws?
odd-card = Svarteper is
odd-cards = Svarteper is the last of
