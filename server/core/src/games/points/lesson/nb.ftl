### Keeping score, in Norwegian. Model-written.

title = Slik teller dere poeng i andre spill
summary = Dere kan reglene, for eksempel i Bondebridge eller Amerikaner. Kortbord legger sammen poengene og sier hvem som skal gi.

before = Før dere begynner
need = Dere må være { $least } til { $most } spillere. Velg om flest eller færrest poeng vinner.
name = Skriv hva spillet heter. Spill med samme navn legges sammen i stillingen.

playing = Etter hver runde
enter = Registrer hva hver fikk i akkurat den runden, ikke summen. Det går fint med 0, minuspoeng og regnestykker som 12+5. Så gir neste spiller til venstre.
extra = En bonus eller straff kan registreres når som helst. Det er ingen runde, så samme spiller skal gi.
late = Den som kommer sent, starter likt med den som ligger sist, hvis dere ikke bestemmer noe annet.
mend = Ble et tall feil, retter dere den runden. Summene regnes ut på nytt.

game = Slutten
length = Spillet er slutt når omgangene eller rundene er spilt, eller når noen når poenggrensen. Har dere ikke valgt noen av delene, slutter dere når dere vil.
count-down = Med startpoeng, for eksempel 501, teller dere nedover. Spillet er slutt når noen har 0 eller mindre.
play-on = Legger dere til en omgang når grensen er nådd, spiller dere omgangen ut, uansett poeng.
