compare-hint = This phone’s entries are safe. Choose what counts.
on-server = On the server
in-other-tab = Already entered
on-this-phone = On this phone
nothing-here = Nothing
taken-back = Undone: { $entry }
already-there = The same is already entered.
too-late = The game has moved past this. If it matters, change that deal under Standings afterwards.
late-entry = Deal { $deal } is over, so this changes that deal.
same-deal = Same deal
theirs-counts = Keep theirs
ours-counts = Use this one
another-deal = It was another deal
mend-first = Change or switch off what the referee refuses.
leave-out-question = { $n ->
        [one] Leave out { $n } entry?
       *[other] Leave out { $n } entries?
    }
leave-out-hint = What is left out cannot be brought back.
keep-apart = Keep as a separate game
keep-apart-question = Keep this phone’s game as a separate one?
keep-apart-hint = It becomes the table’s newest game, from deal 1. Both count in the standings until you delete one.
try-again = Try again
