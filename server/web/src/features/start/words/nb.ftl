welcome = Dere holder kortene. Kortbord holder regnskapet.
same-again = Samme igjen
again-options = Flere valg
carry-star = { $n ->
        [one] La { $n } sjetong ligge igjen på stjernen
       *[other] La { $n } sjetonger ligge igjen på stjernen
    }
next-deals-first = La { $player } gi først
who-plays = Hvem spiller?
who-plays-hint = Med klokka rundt bordet, giveren først
new-name = Nytt navn
known-names = Tidligere navn
add = Legg til
already-listed = { $player } er allerede med. Er det en annen, legg til en forbokstav.
move-up = Flytt { $player } opp
house-rules = Husregler
changed = { $n } endret
start-game = Start { $game }
how-to-play = Slik spiller dere { $game }
deals-to-play = { $n ->
        [one] Spillet varer i { $n } runde.
       *[other] Spillet varer i { $n } runder.
    }
no-set-length = Så mange runder dere vil, til dere avslutter spillet.
unfinished-question = Avslutte spillet som pågår?
unfinished-hint = { $n ->
        [one] { $game } pågår etter { $n } runde. Spillet får bare en vinner hvis det avsluttes.
       *[other] { $game } pågår etter { $n } runder. Spillet får bare en vinner hvis det avsluttes.
    }
unfinished-deal = Runde { $deal } er ikke spilt ferdig, og teller da ikke.
finish-and-start = Avslutt det og start det nye
leave-and-start = La det stå åpent og start
new-name-example = Navn: Anna, Bo, Cia
rearrange = Endre plassene
two-or-more = Legg til minst to spillere.
first-game = Start et spill
no-game-here = Ingen spill her
coming-game = Det vises her så snart noen starter et.
coming-sheet = Her får hver runde en rad, med en kolonne for hver spiller.
coming-season = Her ser dere hvem som leder over tid, hvem som skylder hvem, og tidligere spill.
