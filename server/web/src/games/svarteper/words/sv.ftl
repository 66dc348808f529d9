full-svarteper = Följ varje par
brief-svarteper = Bara förloraren
who-lost = Vem blev Svarte Petter?
lost-question = Blev { $player } Svarte Petter?
loser-hint = Spela given, och tryck på den som förlorade.
is-pair = Är det ett par?
check-hint = Tryck på två kort.
a-pair = Ett par!
no-pair = Inget par
who-laid = Vem la det här paret?
who-laid-picture = Vem la ”{ $name }”?
pairs-down = Paren på bordet
pair-number = Par { $n }
pairs-come-here = Paren hamnar här när de läggs.
pair-hint = Tryck på två kort och sedan på den som lägger dem.
picture-hint = Tryck på den som lägger ett par.
picture-name = Bildens namn, om ni vill
pairs-left = { $n ->
       *[other] par kvar
    }
draws-from = { $drawer } drar från { $offerer }
first-draw = Första dragningen
next-draw = Nästa dragning
other-draw = Annan dragning
who-draws = Vem drar?
odd-card = Svarte Petter är
odd-cards = Svarte Petter är den sista av
