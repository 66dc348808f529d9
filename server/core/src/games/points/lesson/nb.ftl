### Keeping score, in Norwegian. Model-written.

title = Slik teller dere poeng i andre spill
summary = Dere kan reglene, for eksempel i Bondebridge eller Amerikaner. Kortbord legger sammen poengene og sier hvem som skal gi.

before = Før dere begynner
need = Dere må være { $least } til { $most } spillere. Velg om flest eller færrest poeng vinner.
name = Skriv hva spillet heter. Spill med samme navn legges sammen i stillingen.

playing = Etter hver runde
enter = Registrer hva hver fikk i akkurat den runden, ikke summen. Det går fint med 0 og minuspoeng. Så gir neste spiller til venstre.
mend = Ble et tall feil, retter dere den runden. Summene regnes ut på nytt.

game = Slutten
length = Spillet er slutt når omgangene er spilt, eller etter en runde der noen når poenggrensen. Har dere ikke valgt noen av delene, slutter dere når dere vil.
play-on = Legger dere til en omgang når grensen er nådd, spiller dere omgangen ut, uansett poeng.
