notices = Før dere betaler
nobody-pays = Ingen skal betale noe
chip-value = En sjetong er verdt
chip-value-hint = Bare sjetonger
unit = Enhet
unit-ore = øre
unit-kronor = kr
which-unit = Er det { $number } øre eller { $number } kr? Trykk på det som gjelder.
which-games = Bare noen spill
how-it-adds-up = Slik går sjetongene opp
column-share = Fra stjernen
column-paid = Alt betalt
column-in-all = I alt
sum = Sum
leftover-split = Deles likt
leftover-winner = Til vinneren
send-text = Send som tekst
as-text = Som ren tekst
record-settlement = Lagre oppgjøret
record-hint = Disse spillene blir ikke regnet med igjen.
record-away = Det kan lagres når serveren er tilbake.
record-stale = Tallene ble nettopp endret, så ingenting ble lagret. Her er de nye.
settlement = Oppgjør { $number }, { $day }
left-to-tick = { $n ->
        [one] { $n } betaling gjenstår. Kryss av når den er gjort.
       *[other] { $n } betalinger gjenstår. Kryss av når de er gjort.
    }
left-to-pay = { $n ->
        [one] { $n } betaling gjenstår.
       *[other] { $n } betalinger gjenstår.
    }
all-paid = Alt er betalt.
recorded-more = Se, send eller åpne det igjen
recorded-figures = Se eller send det
reopen = Åpne igjen
reopen-question = Åpne oppgjør { $number } igjen?
reopen-hint = Spillene i det skal da gjøres opp på nytt. Det som er krysset av som betalt, trekkes fra.
untick = Ikke betalt
untick-question = Ble dette aldri betalt?
settlements = Tidligere oppgjør
no-settlements = Ingen oppgjør er lagret.
older-settlements = Vis eldre
households = Husstander
households-hint = En husstand gjør opp samlet, så et barn skylder aldri foreldrene noe.
new-household = Ny husstand
household = { $head } gjør opp for { $members }
household-question = Hvem hører til husstanden?
household-head = Trykk først på den som betaler og får betalt.
household-others = Trykk nå på dem som { $head } gjør opp for.
