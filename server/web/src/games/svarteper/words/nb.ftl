full-svarteper = Følg hvert par
brief-svarteper = Bare taperen
who-lost = Hvem ble Svarteper?
lost-question = Ble { $player } Svarteper?
loser-hint = Spill runden, og trykk på den som tapte.
is-pair = Er dette et par?
check-hint = Trykk på to kort.
a-pair = Et par!
no-pair = Ikke et par
who-laid = Hvem la dette paret?
who-laid-picture = Hvem la «{ $name }»?
pairs-down = Parene på bordet
pair-number = Par { $n }
pairs-come-here = Parene havner her når de legges.
pair-hint = Trykk på to kort og så på den som legger dem.
picture-hint = Trykk på den som legger et par.
picture-name = Navnet på bildet, om dere vil
pairs-left = { $n ->
       *[other] par igjen
    }
draws-from = { $drawer } trekker fra { $offerer }
first-draw = Første trekking
next-draw = Neste trekking
other-draw = Annen trekking
who-draws = Hvem trekker?
odd-card = Svarteper er
odd-cards = Svarteper er den siste av
