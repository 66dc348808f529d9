### A game of points in Norwegian. Model-written.

next-points = Hvor mange poeng fikk hver?
points-start = Alle starter på { $score }.
points-goal = { $wins ->
        [lowest] Færrest
       *[highest] Flest
    } poeng vinner.
points-end = Spillet er slutt når noen har { $score }.
points-end-down = Spillet er slutt når noen er nede på { $score }.

## Bonuses, penalties and other rules

points-given = { $player } får { $points } ekstra poeng
points-taken = { $player } får { $points } poeng i trekk
call-repeated-adjustment = Samme bonus eller straff er allerede registrert etter siste runde.
call-repeated-totals = Det der er summene til alle så langt. Registrer bare det hver fikk i denne runden.
call-counts-up = Spillet teller ned, men disse poengene legges til. Skriv minus foran poeng som skal trekkes fra.
rules-changed = Rettede regler: { $changes }
changed-title = spillet heter { $title }
changed-no-title = spillet har ikke noe navn
changed-wins = { $wins ->
        [lowest] færrest
       *[highest] flest
    } poeng vinner
changed-end = det slutter ved { $score }
changed-no-end = det er ingen poenggrense
did-change-rules = regelendringen

## Events that are not yet accepted

entry-points = Poeng

## The referee's refusals

no-this-is-points = Det hører til et annet spill, og her telles bare poeng. Avslutt en runde med poengene til alle.
no-points-missing = Det mangler poeng for { $players }. Oppgi et tall for alle, også om det er 0.
no-points-range = Poengene til { $player } må være fra −{ $most } til { $most } i én runde.
no-bad-adjustment = En bonus eller straff er fra 1 til { $most } poeng, opp eller ned.
no-bad-start = Så mange poeng blir det aldri. Se etter hva { $player } skal starte på.
no-latecomer = { $player } har allerede poeng. Registrer en bonus eller straff hvis de skal endres.
no-ends-at-start = Spillet starter på { $score } og kan ikke slutte der. Velg en annen poenggrense.
no-rule-named = Oppgi hva som skal rettes: navnet på spillet, hvem som vinner eller poenggrensen.

## For forms and lists

kind-points = Poengspill
kind-points-about = Poengark for andre spill
kind-points-score = Poeng
rule-title = Navn på spillet
rule-title-unset = Uten navn
rule-wins = Vinneren har
rule-wins-highest = Flest poeng
rule-wins-lowest = Færrest poeng
rule-starts_at = Startpoeng
rule-starts_at-unset = 0
rule-deals = Runder
rule-deals-unset = Ikke fast antall
rule-ends_at = Slutt ved poeng
rule-ends_at-unset = Ingen grense

## Lines of text

say-not-points = «{ $word }» er ikke et poengtall. Skriv for eksempel Anna=12 eller Bo=-3.
say-points-for = Oppgi også hvor mange poeng { $word } fikk.
say-points-one-way = Oppgi poengene enten med navn eller i den rekkefølgen dere sitter, ikke på begge måter.
say-not-an-end = «{ $word }» er ingen poenggrense. Oppgi et tall, eller «none».
answer-points = { $count } poeng
