compare-hint = Telefonens registreringer er tatt vare på. Velg hva som skal gjelde.
on-server = På serveren
in-other-tab = Allerede registrert
on-this-phone = På denne telefonen
nothing-here = Ingenting
taken-back = Angret: { $entry }
already-there = Det samme er allerede registrert.
too-late = Spillet har gått videre. Rett den runden under Stilling etterpå, hvis det trengs.
late-entry = Runde { $deal } er ferdig, så dette endrer den runden.
same-deal = Samme runde
theirs-counts = Behold deres
ours-counts = Bruk denne
another-deal = Det var en annen runde
mend-first = Endre eller slå av det dommeren ikke godtar.
leave-out-question = { $n ->
        [one] Utelate { $n } registrering?
       *[other] Utelate { $n } registreringer?
    }
leave-out-hint = Det som utelates, kan ikke hentes tilbake.
keep-apart = Behold som eget spill
keep-apart-question = Beholde telefonens spill som et eget?
keep-apart-hint = Det blir bordets nyeste spill, fra runde 1. Begge teller i historikken til dere sletter det ene.
try-again = Prøv igjen
