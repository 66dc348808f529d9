notices = Før dere betaler
nobody-pays = Ingen skal betale noe
chip-value = En sjetong er verdt
unit = Enhet
unit-ore = øre
unit-kronor = kr
which-unit = Er det { $number } øre eller { $number } kr? Trykk på det som gjelder.
which-games = Bare noen spill
how-it-adds-up = Slik går det opp
column-share = Fra stjernen
column-paid = Alt betalt
column-in-all = I alt
sum = Sum
leftover-split = Deles likt
leftover-winner = Til vinneren
send-text = Send som tekst
as-text = Som ren tekst
record-settlement = Lagre oppgjøret
record-hint = Spillene regnes ikke med igjen
record-stale = Tallene ble nettopp endret, så ingenting ble lagret. Her er de nye.
settlement = Oppgjør { $number } · { $day }
all-paid = Alt er betalt
recorded-more = Mer om oppgjør { $number }
reopen = Åpne igjen
reopen-question = Åpne oppgjør { $number } igjen?
reopen-hint = Spillene i det skal da gjøres opp på nytt. Det som er krysset av som betalt, trekkes fra.
untick = Ikke betalt
untick-offer = Ikke betalt?
untick-question = Ble dette aldri betalt?
settlements = Tidligere oppgjør
no-settlements = Ingen oppgjør er lagret
older-settlements = Vis eldre
households = Husstander
households-hint = En husstand gjør opp samlet, så et barn skylder aldri foreldrene noe.
new-household = Ny husstand
household = { $head } gjør opp for { $members }
household-question = Hvem hører til husstanden?
household-head = Trykk først på den som betaler og får betalt.
household-others = Trykk nå på dem som { $head } gjør opp for.
only-chips = Bare sjetonger
per-chip = { $value } per sjetong
in-money = Regn om til penger
other-value = Annen verdi
unit-chips = { $n ->
        [one] sjetong
       *[other] sjetonger
    }
pays-to = { $from } betaler { $to }
payments = Betalinger
still-to-pay = Igjen å betale
payments-left = { $n ->
        [one] { $n } betaling gjenstår
       *[other] { $n } betalinger gjenstår
    }
nothing-owed = Ingen skylder noe
owed-to-come = Etter neste runde om sjetonger står det her hvem som betaler hvem.
tick-what-is-paid = Kryss av det som er betalt
needs-server = Virker når serveren er tilbake
settlements-to-come = Her samles de som dere lagrer, med hvem som har betalt.
no-households = Ingen husstander ennå
