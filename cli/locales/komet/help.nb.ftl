kort-play = Komet: en spiller legger et kort
kort-stop = Komet: rekken er slutt
kort-claim = Komet: en spiller tar en innsats
kort-comet-played = Komet: kometen er spilt
kort-comet-held = Komet: hvem som satt igjen med kometen
kort-reassign = Komet: et kort i runden som pågår, var egentlig en annens
kort-replace = Komet: et kort i runden som pågår, var egentlig et annet, og rekken med det
kort-withdraw = Komet: ta tilbake et kort, en innsats eller kometen, og behold senere registreringer
arg-withdrawn = Et kort som aldri ble spilt, eller «komet»
arg-before_comet = Kortet kom før kometen, som allerede er registrert
kort-tally =
    Komet: avslutt en runde, eller rett en
    Med --amend eller --overrule går den ut fra det som er registrert, så oppgi bare det som er annerledes.
arg-card = For eksempel HK eller «hjerter konge». Standard: kortet som står for tur
arg-star_card = A, K, Q, J eller 10
arg-credited = Et kort som er spilt
arg-entered = Kortet slik det ble registrert
arg-really = Kortet som egentlig ble spilt
arg-carry_star = Komet: start med det som ble igjen på stjernen i forrige spill
arg-result = Hvem som gikk ut, og NAVN=N for de andre. Eller restkort i sitterekkefølge, med 0 for vinneren og k etter tallet med kometen. KORT=NAVN sier hvem som tok en innsats
arg-comet = Hvem som satt igjen med kometen
arg-no_comet = Kometen var spilt likevel
arg-takers = Hvem som tok en innsats. KORT=- betyr ingen
