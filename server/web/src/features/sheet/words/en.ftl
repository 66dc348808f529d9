nav-sheet = Sheet
overrule-question = Enter it in spite of this?
deal-by-deal = The sheet
sheet-hint =
    • marks the dealer
    Tap a deal to see or mend it
amended = changed
overruled = entered anyway
amend-hint = Change what was wrong, and see what follows.
inserted = added later
restated = other dealer or players
sheet-changed = The sheet changed while that deal was open. Tap the one you meant again.
mend-strike = Cross out the deal
mend-insert = Add a forgotten deal
mend-restate = Other dealer or players
title-strike = Cross out deal { $deal }
title-insert = A forgotten deal
title-restate = Deal { $deal }: dealer and players
put-back = Put back as deal { $deal }
mend-waits = Play it to its end or call it a misdeal, and then come back here.
back-to-deal = Back to deal { $deal }
when-played = When was it played?
before-deal = Before deal { $deal }
after-deal = After deal { $deal }
who-dealt = Who dealt?
dealer-was-due = Next in turn
who-sat = Who sat in it?
other-players = It had other players
who-really-dealt = Who really dealt the later deals?
choose-dealers = Choose who really dealt the later deals.
dealers-rotate = The deal went round the table
dealers-keep = We followed the screen
not-seated = { $n ->
        [one] { $players } has no seat now
       *[other] { $players } have no seats now
    }
not-seated-hint = That deal is saved. To be in the next deal too, a player needs a seat.
keep-seats = Keep the seats as they are
sheet-hint-watching = • marks the dealer. Tap a deal for why.
share-sheet = Share the sheet
no-deals-yet = No deals yet
sheet-to-come = Each deal gets a row here, with a column for each player and the totals at the foot.
sheet-first-column = Deal
totals = In all
was-dealer = dealt
crossed-out = Crossed out
new-seats = New seats
transfer = Chips were moved
joins-game = joins
leaves-game = leaves
being-played = Deal { $deal } is being played
gets-for-cards = { $player } gets { $n } for the others’ cards.
mend-amend = Change the result
title-amend = Change deal { $deal }
other-mends = Other mends
mend-deal = What is wrong with deal { $deal }?
about-strike = It was entered twice, or should not count
about-insert = One that was played is missing
about-restate = Someone else dealt, or sat in
cross-out = Cross out
title-crossed-out = A crossed-out deal
stays-readable = It stays on the sheet, and can be put back.
dealers-from = From deal { $deal }: { $players }
dealers-are-next = One question is left: who dealt the later deals.
placing = { $n ->
        [1] { $n }st
        [2] { $n }nd
        [3] { $n }rd
        [21] { $n }st
        [22] { $n }nd
        [23] { $n }rd
        [31] { $n }st
        [32] { $n }nd
        [33] { $n }rd
       *[other] { $n }th
    }
standings-after = Standings after deal { $deal }
starts-at = from { $score }
