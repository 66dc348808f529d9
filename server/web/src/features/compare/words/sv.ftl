compare-hint = Inget är borta. Välj vad som ska gälla.
taken-back = Ångrat: { $entry }
already-there = Samma sak är redan införd.
too-late = Partiet har gått vidare. Rätta den given i protokollet efteråt, om det behövs.
late-entry = Giv { $deal } är slut, så det här ändrar den given.
same-deal = Räkna en gång
theirs-counts = Behåll deras
ours-counts = Använd denna
another-deal = Det var en annan giv
mend-first = Ändra eller stäng av det som domaren inte godtar.
leave-out-question = { $n ->
        [one] Utelämna den här?
       *[other] Utelämna de här?
    }
leave-out-hint = Det som utelämnas går inte att få tillbaka.
keep-apart = Behåll som eget parti
keep-apart-question = Behålla telefonens parti som ett eget?
keep-apart-hint = Det blir bordets senaste parti, från giv 1. Båda räknas i historiken tills ni raderar det ena.
try-again = Försök igen
other-phone = Andra telefonen
saved-now = Sparat nu
this-phones = Den här telefonen
after-saving = När ni sparat
other-number = Den andra telefonen har samma sak, som giv { $deal }.
missed-deal = Den andra telefonen saknar den här given.
both-count = Båda räknas
drop-all = Släng telefonens noteringar
