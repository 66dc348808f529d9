nothing-to-undo = nothing yet
undo-old-question = Undo in game { $number }?
undo-old-hint = This game is over. An undo may change who won it.
deal-of = Deal { $deal } of { $total }
this-game = This game
between-deals-hint = Changing seats and finishing wait until the deal is over.
next-deal = Next deal
undo-other-hint = This is not this phone’s own game. Others may be playing it.
