not-a-taker = “{ $word }” does not say who took a stake. Write it like AD=Anna, or AD=- for nobody.
taker-stays = “{ $word }” takes a stake away, which needs --amend or --overrule.
no-winner = Say who went out: put the name first, or give that player 0 cards.
one-comet = There is one comet, so name one holder at most.
played = { $player } played the { $card }.
comet-stays = The comet’s holder is kept from the recorded deal. Change it with --comet or --no-comet.
stakes-taken = Stakes taken: { $stakes }
comet-is-down = The comet has been played.
deals-won = Deals won
net-chips = Net chips
caught = Left with the comet
