### A spreadsheet that is brought in, in Norwegian. Model-written.

sheet-game = Arket blir spill { $game }, med { $count } { $count ->
        [one] runde
       *[other] runder
    }: { $scores }.
sheet-already = Bordet har allerede dette arket, som spill { $game }: { $scores }. Ingenting legges til.
sheet-checked = Summene stemmer.
sheet-left-out = «{ $word }» har ingen tall og blir ikke med.
sheet-undated = Det har ingen sikker dato og regnes som spilt i dag.

sheet-ambiguous = Det går ikke fram om tallene er poengene i hver runde eller løpende summer. Som poeng blir de { $deals }. Som løpende summer ender de på { $totals }. Oppgi hva de er.
sheet-no-names = Fant ikke noe poengark. Det trenger minst to navn, øverst eller til venstre, og en celle for hvert poengtall, med komma, semikolon eller tabulator mellom cellene.
sheet-no-deals = Arket har ingen runder.
sheet-of-chips = Dette arket gjelder et spill om sjetonger, og bare poeng kan hentes fra et regneark. Eksporter bordet og importer den filen.
sheet-no-name = Her er det tall, men ikke noe navn til dem. Skriv navnet på spilleren, eller fjern dem.
sheet-deals-or-player = «{ $word }» kan være en spiller eller overskriften for rundenumrene. Er det overskriften, skriver du «Runde» i stedet. Er det en spiller, nummererer du rundene først.
sheet-above-names = Disse tallene står før navnene. En fil rommer ett spill, så fjern dem eller lagre dem for seg.
sheet-second-heading = «{ $word }» står blant poengene, som om et nytt spill begynte. En fil rommer ett spill, så lagre hvert spill for seg.
sheet-after-totals = Disse tallene står etter summene. Flytt dem opp blant rundene, eller fjern dem.
sheet-deal-or-totals = Disse tallene kan være en runde eller summen av de forrige. Skriv «Sum» ved siden av dem, eller nummerer rundene.
sheet-not-a-number = «{ $word }» for { $player } er ikke et poengtall. Skriv et helt tall eller et regnestykke som 12+5, eller ingenting for den som sto over.
sheet-not-whole = «{ $word }» for { $player } er ikke et vanlig helt tall. Poeng har ingen desimaler, og ikke komma eller punktum mellom tusener.
sheet-date-for-score = «{ $word }» for { $player } er en dato, som regnearket kan ha laget av et regnestykke. Skriv poengene der.
sheet-wrong-sum = Summen for { $player } er { $word }, men rundene gir { $due }. Rett arket, eller fjern summene.
sheet-wrong-last = Summen for { $player } er { $word }, men den løpende summen er { $due }. Rett arket, eller fjern sluttsummene.
