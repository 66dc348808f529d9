played = { $player } played the { $card }.
comet-stays = The comet’s holder is kept from the recorded deal. Change it with --comet or --no-comet.
stakes-taken = Stakes taken: { $stakes }
comet-is-down = The comet has been played.
star-is-left = Left on the star: { $count ->
    [one] 1 chip
   *[other] { $count } chips
  }. “kort new komet --carry-star” carries that into the next game, and --next-dealer lets the next player deal first.
star-carried = Carried from the star of game { $number }: { $count ->
    [one] 1 chip
   *[other] { $count } chips
  }.
star-not-carried = Game { $number } left { $count ->
    [one] 1 chip
   *[other] { $count } chips
  } on the star. To start with that, run “kort delete game” and start again with --carry-star. --next-dealer lets the next player deal first.
no-star-to-carry = --carry-star is for a game of Komet at a table that has had one before. Leave it out.
deals-won = Deals won
net-chips = Net chips
with-star = With the star
caught = Left with the comet
