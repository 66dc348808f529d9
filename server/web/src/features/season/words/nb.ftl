unlisted-game = { $number }. Er ikke lenger i listen
season-hint = Trykk på et navn for å se siden til spilleren.
period-game = Dette spillet
period-week = Denne uka
period-year = I år
period-all = Totalt
period-dates = Datoer
period-games = Spill
choose-games = Slå på spillene som skal telle.
since = Første dag
until = Siste dag
day-example = 12. juli
by-wins = Etter seire
by-chips = Etter sjetonger netto
win-rate = { $n ->
        [one] seire: { $wins } av { $n } ferdig spill
       *[other] seire: { $wins } av { $n } ferdige spill
    }
none-finished = Ingen spill er ferdige ennå.
chips-over-time = Sjetonger over tid
against = Mot
column-ahead = Foran
column-level = Likt
column-behind = Bak
is-guest = Skjul som gjest
guest-hint = En gjest får ingen plass i stillingen og foreslås ikke til nye spill, men er med i oppgjøret.
