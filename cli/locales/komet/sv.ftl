not-a-taker = ”{ $word }” säger inte vem som tog en insats. Skriv till exempel AD=Anna, eller AD=- för ingen.
taker-stays = ”{ $word }” tar bort en insats, och det kräver --amend eller --overrule.
no-winner = Ange vem som gick ut: skriv namnet först, eller ge spelaren 0 kort.
one-comet = Det finns bara en komet, så ange högst en som har den.
played = { $player } lade { $card }.
comet-stays = Den som hade kometen står kvar från den införda given. Ändra med --comet eller --no-comet.
stakes-taken = Tagna insatser: { $stakes }
comet-is-down = Kometen är spelad.
deals-won = Vunna givar
net-chips = Marker netto
caught = Kvar med kometen
