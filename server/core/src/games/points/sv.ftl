### A game of points in Swedish. Model-written.

next-points = Hur många poäng fick var och en?
points-goal = { $wins ->
        [lowest] Lägst
       *[highest] Högst
    } poäng vinner.{ $score ->
        [0] { "" }
       *[other] { " " }Partiet är slut när någon har { $score }.
    }

## Events that are not yet accepted

entry-points = Poäng

## The referee's refusals

no-this-is-points = Det hör till ett annat spel, och här räknas bara poäng. Avsluta en giv med allas poäng.
no-points-missing = Poäng saknas för { $players }. Ange ett tal för alla, även om det är 0.
no-points-range = Poängen för { $player } måste vara från −{ $most } till { $most } i en giv.

## For forms and lists

kind-points = Poängspel
kind-points-about = Protokoll för andra spel
kind-points-score = Poäng
rule-title = Spelets namn
rule-title-unset = Inget namn
rule-wins = Vinnaren har
rule-wins-highest = Flest poäng
rule-wins-lowest = Minst poäng
rule-ends_at = Slut vid poäng
rule-ends_at-unset = Ingen gräns

## Lines of text

say-not-points = ”{ $word }” är inget poängtal. Skriv till exempel Anna=12 eller Bo=-3.
say-points-for = Ange också hur många poäng { $word } fick.
say-points-one-way = Ange poängen antingen med namn eller i den ordning ni sitter, inte på båda sätten.
