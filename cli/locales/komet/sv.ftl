not-a-taker = ”{ $word }” säger inte vem som tog en insats. Skriv till exempel E=Anna, eller E=- för ingen.
taker-stays = ”{ $word }” tar bort en insats, och det kräver --amend eller --overrule.
no-winner = Ange vem som gick ut: skriv namnet först, eller ge spelaren 0 kort.
one-comet = Det finns bara en komet, så ange högst en som har den.
played = { $player } lade { $card }.
comet-stays = Kometen står kvar på samma spelare som förut. Ändra det med --comet eller --no-comet.
stakes-taken = Tagna insatser: { $stakes }
comet-is-down = Kometen är spelad.
deals-won = Vunna givar
net-chips = Marker netto
caught = Satt med kometen
