void-question = Var det felgiv?
void-hint = Allt blir som före given, och samma spelare ger om.
nothing-to-void = Inget är infört för giv { $deal } än, så det finns inget att ta tillbaka. Samla ihop korten och låt { $dealer } ge om. Det kostar inget extra.
cards-in-hand = Kort på hand
cards-in-all = { $n } kort sammanlagt
seating-hint = Medsols runt bordet.
next-dealer = Nästa givare
dealer-as-due = Den som står på tur
who-deals = Vem ger?
extend-question = Spela ett varv till?
deals-then-left = { $n ->
        [one] Då är det { $n } giv kvar.
       *[other] Då är det { $n } givar kvar.
    }
mid-lap = { $n ->
        [one] Ni är mitt i ett varv, och { $n } giv återstår av det.
       *[other] Ni är mitt i ett varv, och { $n } givar återstår av det.
    }
rest-and-lap = Det här varvet och ett helt till: { $n } givar
rest-of-lap = { $n ->
        [one] Bara det här varvet: { $n } giv
       *[other] Bara det här varvet: { $n } givar
    }
finish-question = Avsluta partiet nu?
start-score = { $player } börjar på
level-with-last = { $score }, som den som ligger sist
reason = Anledning, om ni vill
