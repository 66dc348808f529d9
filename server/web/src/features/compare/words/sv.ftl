compare-hint = Telefonens noteringar finns kvar. Välj vad som ska gälla.
on-server = På servern
in-other-tab = Redan infört
on-this-phone = I den här telefonen
nothing-here = Inget
taken-back = Ångrat: { $entry }
already-there = Samma sak är redan införd.
too-late = Partiet har gått vidare. Rätta den given under Ställning efteråt, om det behövs.
late-entry = Giv { $deal } är slut, så det här ändrar den given.
same-deal = Samma giv
theirs-counts = Behåll deras
ours-counts = Använd denna
another-deal = Det var en annan giv
mend-first = Ändra eller stäng av det som domaren inte godtar.
leave-out-question = { $n ->
        [one] Utelämna { $n } notering?
       *[other] Utelämna { $n } noteringar?
    }
leave-out-hint = Det som utelämnas går inte att få tillbaka.
keep-apart = Spara som eget parti
keep-apart-question = Spara telefonens parti som ett eget?
keep-apart-hint = Det blir bordets senaste parti, från giv 1. Båda räknas i historiken tills ni raderar det ena.
try-again = Försök igen
