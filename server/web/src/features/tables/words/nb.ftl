export-table = Lagre bordet som fil
tables-hint = Ett for hver gjeng
unnamed-table = Bord uten navn
watch-only = bare se
game-only = ett spill
forget = Glem
forget-table = Glem { $name }
forget-hint = Bordet blir liggende på serveren, men telefonen trenger lenken på nytt.
new-table = Nytt bord
import-table = Lag et nytt bord av filen
operator-question = Serveren krever en nøkkel
operator-key = Driftsnøkkel
operator-hint = Be den som drifter serveren, om nøkkelen for nye bord.
export-held-hint = { $n ->
        [one] Dette er ikke hele bordet. Filen får bare det { $n } spillet der registreringer venter på å bli sendt, og kan legges til ved bordet senere.
       *[other] Dette er ikke hele bordet. Filen får bare de { $n } spillene der registreringer venter på å bli sendt, og kan legges til ved bordet senere.
    }
export-held = Lagre usendte spill som fil
export-held-name = usendte-spill
own-tables-hint = Bordene lagres på denne telefonen.
forget-waiting = Det som ikke er sendt ennå, går tapt.
add-games = Legg dem til ved dette bordet
open-file = Åpne en fil med spill
add-games-question = Legge til spillene i filen ved dette bordet?
add-games-hint = Bordet er «{ $table }». Spill som allerede finnes der, teller ikke to ganger.
file-read = Filen er lest inn
copies-differ = Hvilken versjon skal telle?
keep-file = Filens
keep-table = Bordets
not-now = Ikke nå
join-table-hint = Skann QR-koden for å bli med ved et annet bord.
no-tables = Ingen bord ennå
no-tables-hint = Her samles alle bord du lager eller blir med ved.
bring-in-sheet = Hent inn et gammelt poengark
