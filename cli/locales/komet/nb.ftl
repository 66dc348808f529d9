played = { $player } la { $card }.
comet-stays = Kometen står fortsatt på samme spiller. Endre det med --comet eller --no-comet.
stakes-taken = Innsatser som er tatt: { $stakes }
comet-is-down = Kometen er spilt.
star-is-left = Igjen på stjernen: { $count ->
    [one] 1 sjetong
   *[other] { $count } sjetonger
  }. «kort new komet --carry-star» tar det med til neste spill, og med --next-dealer gir neste spiller først.
star-carried = Tatt med fra stjernen i spill { $number }: { $count ->
    [one] 1 sjetong
   *[other] { $count } sjetonger
  }.
star-not-carried = Spill { $number } etterlot { $count ->
    [one] 1 sjetong
   *[other] { $count } sjetonger
  } på stjernen. Vil dere starte med det, kjør «kort delete game» og start på nytt med --carry-star. Med --next-dealer gir neste spiller først.
no-star-to-carry = --carry-star gjelder et spill Komet ved et bord som har spilt Komet før. Ta det bort.
deals-won = Vunne runder
net-chips = Sjetonger netto
with-star = Med stjernen
caught = Satt med kometen
