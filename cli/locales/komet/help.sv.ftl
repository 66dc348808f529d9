kort-play = Komet: en spelare lägger ett kort
kort-stop = Komet: följden är slut
kort-claim = Komet: en spelare tar en insats
kort-comet-played = Komet: kometen är spelad
kort-comet-held = Komet: vem som satt kvar med kometen
kort-reassign = Komet: ett kort i den pågående given var egentligen någon annans
kort-replace = Komet: ett kort i den pågående given var egentligen ett annat, och följden med det
kort-withdraw = Komet: ta tillbaka ett kort, en insats eller kometen, och behåll senare noteringar
arg-withdrawn = Ett kort som aldrig spelades, eller ”komet”
arg-before_comet = Kortet kom före kometen, som redan är införd
kort-tally =
    Komet: avsluta en giv, eller rätta en
    Med --amend eller --overrule utgår den från det som är infört, så ange bara det som skiljer.
arg-card = Till exempel HK eller ”hjärter kung”. Standard: kortet som står på tur
arg-star_card = E, K, D, Kn eller 10
arg-credited = Ett kort som är spelat
arg-entered = Kortet som det fördes in
arg-really = Kortet som egentligen spelades
arg-carry_star = Komet: börja med det som blev kvar på stjärnan i förra partiet
arg-result = Vem som gick ut, och NAMN=N för de andra. Eller restkort i sittordning, med 0 för vinnaren och k efter talet med kometen. KORT=NAMN anger vem som tog en insats
arg-comet = Vem som satt kvar med kometen
arg-no_comet = Kometen var spelad trots allt
arg-takers = Vem som tog en insats. KORT=- betyder ingen
