compare-hint = Ingenting er tapt. Velg hva som skal gjelde.
taken-back = Angret: { $entry }
already-there = Det samme er allerede registrert.
too-late = Spillet har gått videre. Rett den runden i protokollen etterpå, hvis det trengs.
late-entry = Runde { $deal } er ferdig, så dette endrer den runden.
same-deal = Tell én gang
theirs-counts = Behold deres
ours-counts = Bruk denne
another-deal = Det var en annen runde
mend-first = Endre eller slå av det dommeren ikke godtar.
leave-out-question = { $n ->
        [one] Utelate denne?
       *[other] Utelate disse?
    }
leave-out-hint = Det som utelates, kan ikke hentes tilbake.
keep-apart = Behold som eget spill
keep-apart-question = Beholde telefonens spill som et eget?
keep-apart-hint = Det blir bordets nyeste spill, fra runde 1. Begge teller i historikken til dere sletter det ene.
try-again = Prøv igjen
other-phone = Den andre telefonen
saved-now = Lagret nå
this-phones = Denne telefonen
after-saving = Etter lagring
other-number = Den andre telefonen har det samme, som runde { $deal }.
missed-deal = Den andre telefonen mangler denne runden.
both-count = Begge teller
drop-all = Forkast telefonens registreringer
