full-svarteper = Följ varje par
brief-svarteper = Bara förloraren
who-lost = Vem blev Svarte Petter?
lost-question = Blev { $player } Svarte Petter?
loss-count = { $n ->
        [one] { $n } förlust
       *[other] { $n } förluster
    }
is-pair = Är det ett par?
check-hint = Tryck på två kort.
pair-hint = Tryck på två kort och sedan på den som lägger dem.
picture-hint = Tryck på den som lägger ett par.
picture-name = Bildens namn, om ni vill
pairs-left = { $n } par kvar
draws-from = { $drawer } drar från { $offerer }
first-draw = Första dragningen
next-draw = Nästa dragning
other-draw = Annan dragning
who-draws = Vem drar?
odd-card = Svarte Petter är
odd-cards = Svarte Petter är den sista av
