## Everywhere

nav-table = Bordet
nav-sheet = Ställning
nav-rules = Regler
nav-menu = Mer
ok = OK
yes = Ja
cancel = Avbryt
save = Spara
back = Tillbaka
loading = Ett ögonblick …
fewer = { $label }: ett färre
one-more = { $label }: ett till
player = Spelare
players = Spelare
place = Plats
cards = { $n } kort
court-letters = Kn D K E
court-names = knekt dam kung ess
suit-names = spader hjärter ruter klöver
card-name = { $suit } { $rank }
the-joker = joker
deck = Kortleken

## Waiting, refusals and undo

unreachable = Servern svarar inte. Kontrollera nätverket och försök igen.
offline = Ingen kontakt. Spela vidare: allt väntar i telefonen.
reconnecting = Ingen kontakt. Försöker igen …
waiting = { $n } väntar
foretold = Om du går vidare: { $calls }
verdict = Domarens besked
not-done = Det gick inte
not-recorded = Inte infört
overtaken = En annan telefon hann före
deal-overtaken = Partiet har gått vidare från giv { $deal }, så inget fördes in härifrån.
drop-all = Släng alla
overrule = Vi är säkra – för in ändå
overrule-question = Föra in det trots detta?
enter-anyway = För in det här också
undo = Ångra
redo = Gör om
nothing-to-undo = inget ännu
undo-old-question = Ångra i parti { $number }?
undo-old-hint = Partiet är slut. Om ni ångrar kan det få en annan vinnare.

## Starting a game

welcome = Ni håller i korten. Kortbord håller räkningen.
new-game = Nytt parti
same-again = Samma igen
again-options = Fler val
carry-star = { $n ->
        [one] Låt { $n } mark ligga kvar på stjärnan
       *[other] Låt { $n } marker ligga kvar på stjärnan
    }
next-deals-first = Låt { $player } ge först
who-plays = Vilka spelar?
who-plays-hint = Medsols runt bordet, med första givaren först.
new-name = Nytt namn
known-names = Tidigare namn
add = Lägg till
already-listed = { $player } är redan med. Är det någon annan, lägg till en initial.
move-up = Flytta upp { $player }
remove = Ta bort { $player }
house-rules = Husregler
changed = { $n ->
        [one] { $n } ändrad
       *[other] { $n } ändrade
    }
start-game = Starta { $game }
how-to-play = Så spelar man { $game }
deals-to-play = { $n ->
        [one] Partiet blir { $n } giv långt.
       *[other] Partiet blir { $n } givar långt.
    }
no-set-length = Så många givar ni vill, tills ni avslutar partiet.
unfinished-question = Avsluta partiet som pågår?
unfinished-hint = { $n ->
        [one] { $game } pågår efter { $n } giv. Partiet får en vinnare bara om det avslutas.
       *[other] { $game } pågår efter { $n } givar. Partiet får en vinnare bara om det avslutas.
    }
unfinished-deal = Giv { $deal } är inte färdigspelad och räknas då inte.
finish-and-start = Avsluta det och starta det nya
leave-and-start = Lämna det öppet och starta

## At the table

deal = Giv { $deal }
deal-of = Giv { $deal } av { $total }
deals = { $dealer } ger
end-of-deal = Given är slut
result = Resultat
calls = Det domaren säger
ended-by-itself = Giv { $last } är redan räknad. Det här blir giv { $deal }.
wins = { $players } vinner
no-winner = Ingen vinnare
only-players-win = Bara den som sitter vid bordet och har spelat en giv kan vinna.
left-unplaced = { $players } gick innan partiet var slut. Bara de som sitter kvar kan vinna.
left-on-star = Kvar på stjärnan

## The sheet

standings = Ställning
deals-done = { $n ->
        [one] { $n } giv spelad
       *[other] { $n } givar spelade
    }
has-left = har gått
chart = Ställningen giv för giv. Siffrorna står i protokollet nedan.
deal-by-deal = Protokoll
sheet-hint = Tryck på en giv för att se eller rätta den.
dealt = { $dealer } gav.
amended = rättad
overruled = införd ändå
amend-hint = Ändra det som blev fel, så ser du följderna.
as-recorded = Som det står nu
standings-after = Ställning efter giv { $deal }
spreadsheet = Till kalkylblad
csv-comma = CSV med komma
csv-semicolon = CSV för svenska Excel

## Mending the sheet

struck = struken
inserted = tillagd
restated = ändrad
sheet-changed = Protokollet ändrades medan given var öppen. Tryck på den du menade igen.
mend-strike = Stryk given
mend-insert = Lägg till en glömd giv
mend-restate = Annan givare eller spelare
title-strike = Stryk giv { $deal }
title-insert = En glömd giv
title-restate = Givare och spelare i giv { $deal }
put-back = Lägg tillbaka
title-put-back = Lägg tillbaka given, som giv { $deal }
mend-waits = Giv { $deal } pågår. Spela klart den eller gör den till felgiv, och kom sedan tillbaka hit.
back-to-deal = Tillbaka till giv { $deal }
when-played = När spelades den?
before-deal = Före giv { $deal }
after-deal = Efter giv { $deal }
who-dealt = Vem gav?
dealer-was-due = Den på tur
who-sat = Vilka var med?
other-players = Det var andra spelare
who-really-dealt = Vilka gav egentligen de senare givarna?
choose-dealers = Välj vilka som gav de senare givarna.
dealers-rotate = Vi gav i tur och ordning
dealers-keep = Vi följde skärmen
new-numbers = Givarna har de nummer de får när det är sparat.
dealt-deal = { $dealer } gav giv { $deal }.
not-seated = { $n ->
        [one] { $players } har ingen plats nu
       *[other] { $players } har inga platser nu
    }
not-seated-hint = Given är sparad. Den som ska vara med i nästa giv också behöver en plats.
keep-seats = Behåll platserna

## Putting things right

this-game = Det här partiet
amend-deal = Rätta en tidigare giv
misdeal = Felgiv
void-question = Var det felgiv?
void-hint = Allt blir som före given, och samma spelare ger om.
nothing-to-void = Inget är infört för giv { $deal } än, så det finns inget att ta tillbaka. Samla ihop korten och låt { $dealer } ge om. Det kostar inget extra.
recount = Räkna om händerna
cards-in-hand = Kort på hand
cards-in-all = { $n } kort sammanlagt
change-seats = Ändra spelare och platser
seating-hint = Medsols runt bordet.
next-dealer = Nästa givare
dealer-as-due = Den som står på tur
deal-otherwise = Annan givare eller andra händer
who-deals = Vem ger?
from = Från
to = Till
one-more-lap = Ett varv till
extend-question = Spela ett varv till?
deals-then-left = { $n ->
        [one] Då är det { $n } giv kvar.
       *[other] Då är det { $n } givar kvar.
    }
mid-lap = { $n ->
        [one] Ni är mitt i ett varv, och { $n } giv återstår av det.
       *[other] Ni är mitt i ett varv, och { $n } givar återstår av det.
    }
rest-and-lap = Det här varvet och ett helt till: { $n } givar
rest-of-lap = { $n ->
        [one] Bara det här varvet: { $n } giv
       *[other] Bara det här varvet: { $n } givar
    }
finish-game = Avsluta partiet
finish-question = Avsluta partiet nu?
between-deals-hint = Ni kan byta platser och avsluta när given är slut.

## The table and the phone

this-table = Det här bordet
this-phone = Den här telefonen
read-aloud = Läs upp det domaren säger
share = Bjud in telefoner eller en tv
play-link = Spellänk
play-link-hint = Öppnar hela bordet. Den som har den kan föra in, ändra och radera. Spara den som bokmärke: den är enda vägen in.
play-game-hint = För att föra in och rätta i det här partiet, och i dem som startas därifrån med ”Samma igen”. Den öppnar inget annat vid bordet.
watch-link = Tittarlänk
watch-link-hint = Visar bordets alla partier, ställningar och uppgörelser, och ändrar inget. Passar för en tv.
watch-game-hint = Visar bara det här partiet, och dem som startas därifrån med ”Samma igen”. Den ändrar inget.
qr-code = { $title } som QR-kod
not-reachable = Länkarna fungerar bara på serverns egen dator. Släpp in telefoner genom att starta den med: kortbord --lan
replace-keys = Byt ut länkarna
replace-keys-question = Byta ut alla länkar?
replace-keys-unsure = Servern svarar inte. Om länkarna byttes ut får den här telefonen de nya när den svarar.
replace-keys-hint = Gamla länkar och bokmärken slutar genast att fungera, även de som gäller ett enda parti. Alla andra telefoner behöver en ny länk.
locked = Länken öppnar inget bord. Den kan ha bytts ut, eller så är bordet raderat. Be någon vid bordet om en ny.
history = Historik och namn
column-games = Partier
column-wins = Vinster
column-deals = Givar
column-net-chips = Marker netto
games = Partier
no-games = Inget parti har börjat än.
older-games = Visa äldre partier
unlisted-game = { $number }. Finns inte längre i listan
older-game = Ett tidigare parti. Tillbaka till ditt
delete = Radera för gott
delete-game = Radera parti { $number }
delete-game-hint = ”{ $title }” går sedan aldrig att få tillbaka.
name = Namn
rename-player = Byt namn på en spelare
rename-question = Nytt namn för { $player }
rename-hint = Det ändras i alla partier. Finns namnet redan vid bordet blir de två en och samma spelare.
join-question = Är { $from } och { $to } samma spelare?
join-hint = De blir { $to } i alla partier, även i ett parti där båda namnen finns. Det går att ångra i 30 dagar.
join-names = Slå ihop
rename-table = Namnge bordet
export-table = Spara bordet som fil
delete-table = Radera bordet
delete-table-hint = ”{ $table }” och alla dess partier går sedan aldrig att få tillbaka.
tables = Dina bord
tables-hint = Ett för varje sällskap. Skanna ett bords QR-kod för att vara med.
unnamed-table = Bord utan namn
watch-only = bara titta
game-only = ett parti
game-only-hint = Din länk öppnar bara det här partiet. Be om bordets länk för att se resten.
game-only-gone = Länkens parti har raderats. Be någon vid bordet om en ny länk.
open-now = öppet
forget = Glöm
forget-table = Glöm { $name }
forget-hint = Bordet finns kvar på servern, men telefonen behöver länken igen.
new-table = Nytt bord
import-table = Gör ett nytt bord av filen
operator-question = Servern kräver en nyckel
operator-key = Driftnyckel
operator-hint = Be den som sköter servern om nyckeln för nya bord.

## The rules

in-force = I det här partiet

## The referee and the storage on the phone

offline-no-reload = Ingen kontakt. Spela vidare, men ladda inte om sidan.
referee-coming = Domaren hämtas till telefonen.
referee-away = Telefonen har inte fått hela partiet än, och behöver kontakt först.
referee-failed = Domaren i telefonen fick ett fel, och inget ändrades. Försök igen, eller ladda om sidan.
unsaved = Inte sparat: telefonens lagring är full eller avstängd. Tryck för att spara en fil.
storage-off = Telefonens lagring är full eller avstängd. Inget finns kvar när sidan stängs.
may-be-cleared = Partierna sparas i den här telefonen. Webbläsaren kan rensa dem, så lägg till sidan på hemskärmen eller spara en fil då och då.
may-yet-be-cleared = Partierna sparas i den här telefonen. Webbläsaren har inte lovat att behålla dem, så spara en fil då och då.
not-loaded = Kortbord kunde inte läsas in. Inget är förlorat: ladda om sidan när du har nät.
save-copy = Spara en kopia som fil
save-copy-hint = Om webbläsaren skulle rensa partierna
waiting-elsewhere = { $n ->
        [one] { $n } notering till väntar i telefonen. Visa
       *[other] { $n } noteringar till väntar i telefonen. Visa
    }
partial-history = Servern svarar inte, så det här är bara de partier som telefonen har.
exporting = Hämtar filen…
export-held-hint = { $n ->
        [one] Det här är inte hela bordet. Filen får bara det { $n } parti där noteringar väntar på att skickas, och kan läggas till vid bordet senare.
       *[other] Det här är inte hela bordet. Filen får bara de { $n } partier där noteringar väntar på att skickas, och kan läggas till vid bordet senare.
    }
export-held = Spara oskickade partier som fil
export-held-name = oskickade-partier
export-away = Bordet kan sparas som fil när servern är tillbaka. Telefonen har inte alla partier.
not-an-export = Det här är ingen Kortbord-fil, eller så är den skadad. Välj en som har sparats från Kortbord.
own-tables-hint = Ett för varje sällskap. De sparas i den här telefonen.
forget-waiting = { $n ->
        [one] { $n } notering har inte nått servern och går förlorad.
       *[other] { $n } noteringar har inte nått servern och går förlorade.
    }

## When the game has moved on

undecided = Noteringar i parti { $number } väntar på ert beslut. Visa
meanwhile = Där fördes det här just in: { $entry }.
again-question = Föra in det en gång till?
just-entered = En annan telefon har just fört in det här resultatet, som giv { $deal }.
next-deal = Nästa giv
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
change = Ändra
after-saving = När det är sparat
mend-first = Ändra eller stäng av det som domaren inte godtar.
leave-out-question = { $n ->
        [one] Utelämna { $n } notering?
       *[other] Utelämna { $n } noteringar?
    }
leave-out-hint = Det som utelämnas går inte att få tillbaka.
keep-apart = Spara som eget parti
keep-apart-question = Spara telefonens parti som ett eget?
keep-apart-hint = Det blir bordets senaste parti, från giv 1. Båda räknas i historiken tills ni raderar det ena.
drop = Släng för gott
drop-question = Slänga telefonens noteringar?
drop-hint = De finns ingen annanstans och går inte att få tillbaka.
try-again = Försök igen
game-gone = Partiet har raderats på servern.
server-behind = Servern saknar noteringar som den har haft, kanske efter en gammal säkerhetskopia.

## Dates, standings, settling up, and several games at once

settle-up = Gör upp
season = Ställning över tid
season-hint = Tryck på ett namn för att se spelarens sida.
period-game = Detta parti
period-tonight = I kväll
period-week = Denna vecka
period-year = I år
period-all = Totalt
period-dates = Datum
period-games = Partier
choose-games = Slå på de partier som ska räknas.
since = Första dag
until = Sista dag
day-example = 12 juli
by-wins = Efter vinster
by-chips = Efter marker netto
text-copied = Kopierat. Klistra in det i ett meddelande.
text-not-copied = Texten här nedanför är markerad. Kopiera den därifrån.
win-rate = { $n ->
        [one] vinster: { $wins } av { $n } avslutat parti
       *[other] vinster: { $wins } av { $n } avslutade partier
    }
none-finished = Inget parti är avslutat än.
chips-over-time = Marker över tid
against = Mot
column-ahead = Före
column-level = Lika
column-behind = Efter
guests = Gäster, som är dolda
is-guest = Dölj som gäst
guest-hint = En gäst får ingen plats i ställningen och föreslås inte till nya partier, men är med när ni gör upp.
about = Datum och anteckning
played-on = Spelat den
today = I dag
day-hint = Till exempel 12 juli eller i går.
note = Anteckning
counts = Räknas i ställningen och när ni gör upp
left-out = räknas inte
add-games = Lägg till dem vid det här bordet
open-file = Öppna en fil med partier
add-games-question = Lägga till filens partier vid det här bordet?
add-games-hint = Bordet är ”{ $table }”. Partier som redan finns där räknas inte två gånger.
file-read = Filen är inläst
copies-differ = Vilken version ska räknas?
keep-file = Filens
keep-table = Bordets
not-now = Inte nu
choose-game = Byt parti
choose-game-hint = Telefonen stannar i det parti som du väljer.
none-running = Inget parti pågår just nu.
all-games = Visa alla som pågår
several-games = Flera partier pågår. Välj ditt
game-is-on = Gå till partiet som pågår: { $players }
other-game = Ett annat parti än ditt. Tillbaka till ditt
undo-other-hint = Det här är inte telefonens eget parti. Andra kan hålla på med det.
to-table = Hela bordet
to-game = Bara parti { $number }
