### A game of points in Norwegian. Model-written.

next-points = Hvor mange poeng fikk hver?
points-goal = { $wins ->
        [lowest] Færrest
       *[highest] Flest
    } poeng vinner.{ $score ->
        [0] { "" }
       *[other] { " " }Spillet er slutt når noen har { $score }.
    }

## Events that are not yet accepted

entry-points = Poeng

## The referee's refusals

no-this-is-points = Det hører til et annet spill, og her telles bare poeng. Avslutt en runde med poengene til alle.
no-points-missing = Det mangler poeng for { $players }. Oppgi et tall for alle, også om det er 0.
no-points-range = Poengene til { $player } må være fra −{ $most } til { $most } i én runde.

## For forms and lists

kind-points = Poengspill
kind-points-about = Poengark for andre spill
kind-points-score = Poeng
rule-title = Navn på spillet
rule-title-unset = Uten navn
rule-wins = Vinneren har
rule-wins-highest = Flest poeng
rule-wins-lowest = Færrest poeng
rule-ends_at = Slutt ved poeng
rule-ends_at-unset = Ingen grense

## Lines of text

say-not-points = «{ $word }» er ikke et poengtall. Skriv for eksempel Anna=12 eller Bo=-3.
say-points-for = Oppgi også hvor mange poeng { $word } fikk.
say-points-one-way = Oppgi poengene enten med navn eller i den rekkefølgen dere sitter, ikke på begge måter.
