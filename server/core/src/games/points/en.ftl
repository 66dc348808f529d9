### A game of points in English.

next-points = What did each player get?
points-start = Everyone starts at { $score }.
points-goal = The { $wins ->
        [lowest] lowest
       *[highest] highest
    } score wins.
points-end = The game ends when someone has { $score }.
points-end-down = The game ends when someone is down to { $score }.

## Bonuses, penalties and other rules

points-given = { $player } gets { $points } extra { $points ->
        [one] point
       *[other] points
    }
points-taken = { $player } gets { $points } { $points ->
        [one] point
       *[other] points
    } taken off
call-repeated-adjustment = The same bonus or penalty has already been entered since the last deal.
call-repeated-totals = Those are everyone’s totals so far. Enter only what each got in this deal.
call-counts-up = The game counts down, but these points are added. To take points off, write a minus before them.
rules-changed = Rules put right: { $changes }
changed-title = the game is called { $title }
changed-no-title = the game has no name
changed-wins = the { $wins ->
        [lowest] lowest
       *[highest] highest
    } score wins
changed-end = it ends at { $score }
changed-no-end = there is no end score
did-change-rules = the change of rules

## Events that are not yet accepted

entry-points = Points

## The referee's refusals

no-this-is-points = That belongs to another game, and this one keeps only points. End a deal with everyone's points.
no-points-missing = Points are missing for { $players }. Give a number for everyone, even if it is 0.
no-points-range = The points for { $player } must be from −{ $most } to { $most } in one deal.
no-bad-adjustment = A bonus or a penalty is from 1 to { $most } points, up or down.
no-bad-start = No game comes to such a score. Look again at what { $player } starts with.
no-latecomer = { $player } has a score already. To change it, enter a bonus or a penalty.
no-ends-at-start = The game starts at { $score }, so it cannot end there. Choose another end score.
no-rule-named = Say what to put right: the game’s name, which score wins, or the end score.

## For forms and lists

kind-points = Points
kind-points-about = A score sheet for any game
kind-points-score = Points
rule-title = The game’s name
rule-title-unset = No name
rule-wins = The winner has
rule-wins-highest = The most points
rule-wins-lowest = The fewest points
rule-starts_at = Start score
rule-starts_at-unset = 0
rule-deals = Deals
rule-deals-unset = No set number
rule-ends_at = Ends at score
rule-ends_at-unset = No end score

## Lines of text

say-not-points = “{ $word }” is not a number of points. Write it like Anna=12 or Bo=-3.
say-points-for = Give { $word } a number of points too.
say-points-one-way = Give the points either by name or in seat order, and not both ways.
say-not-an-end = “{ $word }” is no end score. Give a number, or “none”.
answer-points = { $count } { $count ->
    [one] point
   *[other] points
}
