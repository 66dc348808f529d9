### A game of points in English.

next-points = What did each player get?
points-goal = The { $wins ->
        [lowest] lowest
       *[highest] highest
    } score wins.{ $score ->
        [0] { "" }
       *[other] { " " }The game ends when someone has { $score }.
    }

## Events that are not yet accepted

entry-points = Points

## The referee's refusals

no-this-is-points = That belongs to another game, and this one keeps only points. End a deal with everyone's points.
no-points-missing = Points are missing for { $players }. Give a number for everyone, even if it is 0.
no-points-range = The points for { $player } must be from −{ $most } to { $most } in one deal.

## For forms and lists

kind-points = Points
kind-points-about = A score sheet for any game
kind-points-score = Points
rule-title = The game’s name
rule-title-unset = No name
rule-wins = The winner has
rule-wins-highest = The most points
rule-wins-lowest = The fewest points
rule-ends_at = Ends at score
rule-ends_at-unset = No end score

## Lines of text

say-not-points = “{ $word }” is not a number of points. Write it like Anna=12 or Bo=-3.
say-points-for = Give { $word } a number of points too.
say-points-one-way = Give the points either by name or in seat order, and not both ways.
