void-question = Var det feilgiving?
void-hint = Alt blir som før runden, og samme spiller gir på nytt.
nothing-to-void = Ingenting er registrert for runde { $deal } ennå, så det er ingenting å ta tilbake. Samle inn kortene og la { $dealer } gi på nytt. Det koster ikke noe ekstra.
cards-in-hand = Kort på hånden
cards-in-all = { $n } kort til sammen
seating-hint = Med klokka rundt bordet.
next-dealer = Neste giver
dealer-as-due = Den som står for tur
who-deals = Hvem gir?
extend-question = Spille en omgang til?
deals-then-left = { $n ->
        [one] Da er det { $n } runde igjen.
       *[other] Da er det { $n } runder igjen.
    }
mid-lap = { $n ->
        [one] Dere er midt i en omgang, og { $n } runde gjenstår av den.
       *[other] Dere er midt i en omgang, og { $n } runder gjenstår av den.
    }
rest-and-lap = Denne omgangen og en hel til: { $n } runder
rest-of-lap = { $n ->
        [one] Bare denne omgangen: { $n } runde
       *[other] Bare denne omgangen: { $n } runder
    }
finish-question = Avslutte spillet nå?
start-score = { $player } starter på
level-with-last = { $score }, som den som ligger sist
reason = Grunn, om dere vil
