### A spreadsheet that is brought in, in Swedish. Model-written.

sheet-game = Protokollet blir parti { $game }, med { $count } { $count ->
        [one] giv
       *[other] givar
    }: { $scores }.
sheet-already = Bordet har redan det här protokollet, som parti { $game }: { $scores }. Inget läggs till.
sheet-checked = Summorna stämmer.
sheet-left-out = ”{ $word }” har inga tal och tas inte med.
sheet-undated = Det har inget säkert datum och räknas som spelat i dag.

sheet-ambiguous = Det framgår inte om talen är varje givs poäng eller löpande summor. Som poäng blir de { $deals }. Som löpande summor slutar de på { $totals }. Ange vilket de är.
sheet-no-names = Inget protokoll hittades. Det behöver minst två namn, överst eller till vänster, och en cell för varje poängtal, med komma, semikolon eller tabb mellan cellerna.
sheet-no-deals = Protokollet har inga givar.
sheet-of-chips = Det här protokollet gäller ett spel om marker, och bara poäng kan hämtas från ett kalkylblad. Exportera bordet och importera den filen.
sheet-no-name = Här finns tal, men inget namn till dem. Skriv spelarens namn, eller ta bort dem.
sheet-deals-or-player = ”{ $word }” kan vara en spelare eller rubriken för givarnas nummer. Är det rubriken skriver du ”Giv” i stället. Är det en spelare numrerar du givarna först.
sheet-above-names = De här talen står före namnen. En fil rymmer ett parti, så ta bort dem eller spara dem för sig.
sheet-second-heading = ”{ $word }” står bland poängen, som om ett nytt parti började. En fil rymmer ett parti, så spara varje parti för sig.
sheet-after-totals = De här talen står efter summorna. Flytta upp dem bland givarna, eller ta bort dem.
sheet-deal-or-totals = De här talen kan vara en giv eller summan av de föregående. Skriv ”Summa” bredvid dem, eller numrera givarna.
sheet-not-a-number = ”{ $word }” för { $player } är inget poängtal. Skriv ett heltal eller en uträkning som 12+5, eller ingenting för den som stod över.
sheet-not-whole = ”{ $word }” för { $player } är inget vanligt heltal. Poäng har inga decimaler, och inget komma eller punkt mellan tusental.
sheet-date-for-score = ”{ $word }” för { $player } är ett datum, som kalkylprogrammet kan ha gjort av en uträkning. Skriv poängen där.
sheet-wrong-sum = Summan för { $player } är { $word }, men givarna ger { $due }. Rätta protokollet, eller ta bort summorna.
sheet-wrong-last = Summan för { $player } är { $word }, men den löpande summan är { $due }. Rätta protokollet, eller ta bort slutsummorna.
