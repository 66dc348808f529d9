unlisted-game = { $number }. No longer in the list
season-hint = Tap a name for that player’s page.
period-game = This game
period-week = This week
period-year = This year
period-all = All time
period-dates = Dates
period-games = Games
choose-games = Switch on the games that should count.
since = First day
until = Last day
day-example = 12 July
by-wins = By wins
by-chips = By net chips
win-rate = { $n ->
        [one] won: { $wins } of { $n } finished game
       *[other] won: { $wins } of { $n } finished games
    }
none-finished = No game is finished yet.
chips-over-time = Chips over time
against = Against
column-ahead = Ahead
column-level = Level
column-behind = Behind
is-guest = Hide as a guest
guest-hint = A guest gets no place in the standings and is not offered for new games, but still settles up.
