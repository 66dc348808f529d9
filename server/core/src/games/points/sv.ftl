### A game of points in Swedish. Model-written.

next-points = Hur många poäng fick var och en?
points-start = Alla börjar på { $score }.
points-goal = { $wins ->
        [lowest] Lägst
       *[highest] Högst
    } poäng vinner.
points-end = Partiet är slut när någon har { $score }.
points-end-down = Partiet är slut när någon är nere på { $score }.

## Bonuses, penalties and other rules

points-given = { $player } får { $points } extra poäng
points-taken = { $player } får { $points } poäng i avdrag
call-repeated-adjustment = Samma bonus eller straff är redan infört efter senaste given.
call-repeated-totals = Det där är allas summor hittills. För bara in vad var och en fick i den här given.
call-counts-up = Partiet räknas ner, men de här poängen läggs till. Skriv minus före poäng som ska dras av.
rules-changed = Rättade regler: { $changes }
changed-title = spelet heter { $title }
changed-no-title = spelet har inget namn
changed-wins = { $wins ->
        [lowest] lägst
       *[highest] högst
    } poäng vinner
changed-end = partiet slutar vid { $score }
changed-no-end = det finns ingen poänggräns
did-change-rules = regeländringen

## Events that are not yet accepted

entry-points = Poäng

## The referee's refusals

no-this-is-points = Det hör till ett annat spel, och här räknas bara poäng. Avsluta en giv med allas poäng.
no-points-missing = Poäng saknas för { $players }. Ange ett tal för alla, även om det är 0.
no-points-range = Poängen för { $player } måste vara från −{ $most } till { $most } i en giv.
no-bad-adjustment = En bonus eller ett straff är från 1 till { $most } poäng, uppåt eller nedåt.
no-bad-start = Så många poäng blir det aldrig. Se efter vad { $player } ska börja på.
no-latecomer = { $player } har redan poäng. För in en bonus eller ett straff om de ska ändras.
no-ends-at-start = Partiet börjar på { $score } och kan inte sluta där. Välj en annan poänggräns.
no-rule-named = Ange vad som ska rättas: spelets namn, vem som vinner eller poänggränsen.

## For forms and lists

kind-points = Poängspel
kind-points-about = Protokoll för andra spel
kind-points-score = Poäng
rule-title = Spelets namn
rule-title-unset = Inget namn
rule-wins = Vinnaren har
rule-wins-highest = Flest poäng
rule-wins-lowest = Minst poäng
rule-starts_at = Startpoäng
rule-starts_at-unset = 0
rule-deals = Givar
rule-deals-unset = Inget bestämt antal
rule-ends_at = Slut vid poäng
rule-ends_at-unset = Ingen gräns

## Lines of text

say-not-points = ”{ $word }” är inget poängtal. Skriv till exempel Anna=12 eller Bo=-3.
say-points-for = Ange också hur många poäng { $word } fick.
say-points-one-way = Ange poängen antingen med namn eller i den ordning ni sitter, inte på båda sätten.
say-not-an-end = ”{ $word }” är ingen poänggräns. Ange ett tal, eller ”none”.
answer-points = { $count } poäng
