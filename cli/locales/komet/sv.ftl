played = { $player } lade { $card }.
comet-stays = Kometen står kvar på samma spelare som förut. Ändra det med --comet eller --no-comet.
stakes-taken = Tagna insatser: { $stakes }
comet-is-down = Kometen är spelad.
star-is-left = Kvar på stjärnan: { $count ->
    [one] 1 mark
   *[other] { $count } marker
  }. ”kort new komet --carry-star” tar med det till nästa parti, och med --next-dealer ger nästa spelare först.
star-carried = Följer med från stjärnan i parti { $number }: { $count ->
    [one] 1 mark
   *[other] { $count } marker
  }.
star-not-carried = Parti { $number } lämnade { $count ->
    [one] 1 mark
   *[other] { $count } marker
  } på stjärnan. Vill ni börja med det, kör ”kort delete game” och börja om med --carry-star. Med --next-dealer ger nästa spelare först.
no-star-to-carry = --carry-star gäller ett parti Komet vid ett bord som har spelat Komet förut. Ta bort det.
deals-won = Vunna givar
net-chips = Marker netto
with-star = Med stjärnan
caught = Satt med kometen
