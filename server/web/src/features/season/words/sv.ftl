unlisted-game = { $number }. Finns inte längre i listan
season-hint = Tryck på ett namn för att se spelarens sida.
period-game = Detta parti
period-week = Denna vecka
period-year = I år
period-all = Totalt
period-dates = Datum
period-games = Partier
choose-games = Slå på de partier som ska räknas.
since = Första dag
until = Sista dag
day-example = 12 juli
by-wins = Efter vinster
by-chips = Efter marker netto
win-rate = { $n ->
        [one] vinster: { $wins } av { $n } avslutat parti
       *[other] vinster: { $wins } av { $n } avslutade partier
    }
none-finished = Inget parti är avslutat än.
chips-over-time = Marker över tid
against = Mot
column-ahead = Före
column-level = Lika
column-behind = Efter
is-guest = Dölj som gäst
guest-hint = En gäst får ingen plats i ställningen och föreslås inte till nya partier, men är med när ni gör upp.
