export-table = Spara bordet som fil
tables-hint = Ett för varje sällskap
unnamed-table = Bord utan namn
watch-only = bara titta
game-only = ett parti
forget = Glöm
forget-table = Glöm { $name }
forget-hint = Bordet finns kvar på servern, men telefonen behöver länken igen.
new-table = Nytt bord
import-table = Gör ett nytt bord av filen
operator-question = Servern kräver en nyckel
operator-key = Driftnyckel
operator-hint = Be den som sköter servern om nyckeln för nya bord.
export-held-hint = { $n ->
        [one] Det här är inte hela bordet. Filen får bara det { $n } parti där noteringar väntar på att skickas, och kan läggas till vid bordet senare.
       *[other] Det här är inte hela bordet. Filen får bara de { $n } partier där noteringar väntar på att skickas, och kan läggas till vid bordet senare.
    }
export-held = Spara oskickade partier som fil
export-held-name = oskickade-partier
own-tables-hint = Borden sparas i den här telefonen.
forget-waiting = Det som inte är skickat än går förlorat.
add-games = Lägg till dem vid det här bordet
open-file = Öppna en fil med partier
add-games-question = Lägga till filens partier vid det här bordet?
add-games-hint = Bordet är ”{ $table }”. Partier som redan finns där räknas inte två gånger.
file-read = Filen är inläst
copies-differ = Vilken version ska räknas?
keep-file = Filens
keep-table = Bordets
not-now = Inte nu
join-table-hint = Skanna QR-koden för att vara med vid någon annans bord.
no-tables = Inget bord än
no-tables-hint = Här samlas alla bord som du skapar eller är med vid.
bring-in-sheet = Hämta in ett gammalt protokoll
