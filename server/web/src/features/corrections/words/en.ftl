void-question = Call it a misdeal?
void-hint = Everything goes back to before this deal, and the same player deals again.
nothing-to-void = Nothing is entered for deal { $deal } yet, so there is nothing to take back. Gather the cards, and let { $dealer } deal again. It costs nothing extra.
cards-in-hand = Cards in hand
cards-in-all = { $n ->
        [one] { $n } card in all
       *[other] { $n } cards in all
    }
seating-hint = Clockwise round the table.
next-dealer = Next dealer
dealer-as-due = Whoever is due
who-deals = Who deals?
extend-question = Play one more lap?
deals-then-left = { $n ->
        [one] There will then be { $n } deal left.
       *[other] There will then be { $n } deals left.
    }
mid-lap = { $n ->
        [one] You are in the middle of a lap, with { $n } deal left of it.
       *[other] You are in the middle of a lap, with { $n } deals left of it.
    }
rest-and-lap = This lap and one more: { $n } deals
rest-of-lap = { $n ->
        [one] Only this lap: { $n } deal
       *[other] Only this lap: { $n } deals
    }
finish-question = Finish the game now?
start-score = { $player } starts at
level-with-last = { $score }, level with the last
reason = Reason, if you like
