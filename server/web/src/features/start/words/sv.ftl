welcome = Ni håller i korten. Kortbord håller räkningen.
same-again = Samma igen
again-options = Fler val
carry-star = { $n ->
        [one] Låt { $n } mark ligga kvar på stjärnan
       *[other] Låt { $n } marker ligga kvar på stjärnan
    }
next-deals-first = Låt { $player } ge först
who-plays = Vilka spelar?
who-plays-hint = Medsols runt bordet, givaren först
new-name = Nytt namn
known-names = Tidigare namn
add = Lägg till
already-listed = { $player } är redan med. Är det någon annan, lägg till en initial.
move-up = Flytta upp { $player }
house-rules = Husregler
changed = { $n ->
        [one] { $n } ändrad
       *[other] { $n } ändrade
    }
start-game = Starta { $game }
how-to-play = Så spelar man { $game }
deals-to-play = { $n ->
        [one] Partiet blir { $n } giv långt.
       *[other] Partiet blir { $n } givar långt.
    }
no-set-length = Så många givar ni vill, tills ni avslutar partiet.
unfinished-question = Avsluta partiet som pågår?
unfinished-hint = { $n ->
        [one] { $game } pågår efter { $n } giv. Partiet får en vinnare bara om det avslutas.
       *[other] { $game } pågår efter { $n } givar. Partiet får en vinnare bara om det avslutas.
    }
unfinished-deal = Giv { $deal } är inte färdigspelad och räknas då inte.
finish-and-start = Avsluta det och starta det nya
leave-and-start = Lämna det öppet och starta
new-name-example = Namn: Anna, Bo, Cia
rearrange = Ändra platserna
two-or-more = Lägg till minst två spelare.
first-game = Starta ett parti
no-game-here = Inget parti här
coming-game = Det visas här så fort någon startar ett.
coming-sheet = Här får varje giv en rad, med en kolumn för varje spelare.
coming-season = Här ser ni vem som leder över tid, vem som är skyldig vem, och tidigare partier.
