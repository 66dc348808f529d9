not-a-taker = «{ $word }» sier ikke hvem som tok en innsats. Skriv for eksempel A=Anna, eller A=- for ingen.
taker-stays = «{ $word }» tar bort en innsats, og det krever --amend eller --overrule.
no-winner = Oppgi hvem som gikk ut: skriv navnet først, eller gi spilleren 0 kort.
one-comet = Det finnes bare én komet, så oppgi høyst én som har den.
played = { $player } la { $card }.
comet-stays = Kometen står fortsatt på samme spiller. Endre det med --comet eller --no-comet.
stakes-taken = Innsatser som er tatt: { $stakes }
comet-is-down = Kometen er spilt.
deals-won = Vunne runder
net-chips = Sjetonger netto
caught = Satt med kometen
