compare-hint = Nothing is lost. Choose what counts.
taken-back = Undone: { $entry }
already-there = The same is already entered.
too-late = The game has moved past this. If it matters, change that deal on the sheet afterwards.
late-entry = Deal { $deal } is over, so this changes that deal.
same-deal = Count it once
theirs-counts = Keep theirs
ours-counts = Use this one
another-deal = It was another deal
mend-first = Change or switch off what the referee refuses.
leave-out-question = { $n ->
        [one] Leave this out?
       *[other] Leave these out?
    }
leave-out-hint = What is left out cannot be brought back.
keep-apart = Keep as a separate game
keep-apart-question = Keep this phone’s game as a separate one?
keep-apart-hint = It becomes the table’s newest game, from deal 1. Both count in the standings until you delete one.
try-again = Try again
other-phone = Other phone
saved-now = Saved now
this-phones = This phone
after-saving = After saving
other-number = The other phone has the same, as deal { $deal }.
missed-deal = The other phone lacks this deal.
both-count = Both count
drop-all = Drop this phone’s entries
