bin = Papperskorgen
bin-empty = Papperskorgen är tom. Ett parti som raderas ligger här i 30 dagar.
bin-goes = Försvinner för gott den { $day }
bin-joins = Hopslagna namn
bin-join-goes = Går att ångra till den { $day }
bin-tables = I papperskorgen
bring-back = Ta tillbaka
bring-table-back = Ta tillbaka bordet
delete-question = Radera för gott?
game-binned = Parti { $number } ligger i papperskorgen.
table-binned = ”{ $table }” ligger i papperskorgen.
joined = { $from } har slagits ihop med { $to }
unjoin = Gör dem till två igen
copy-link = Kopiera
share-link = Dela
link-copied = Länken är kopierad.
link-not-copied = Webbläsaren kunde inte kopiera länken. Den är markerad, så du kan kopiera den själv.
tv-title = På en tv
tv-hint = Öppna den här adressen i tv:ns webbläsare och skriv in koden som visas. Tv:n får hela bordets tittarlänk.
tv-code = Koden på tv:n
tv-admit = Visa på tv:n
tv-six-digits = Koden har sex siffror. Skriv dem som de står på tv:n.
tv-admitted = Klart. Bordet visas strax på tv:n.
tv-other-table = Visa ett annat bord på den här tv:n
pairing-title = Visa ett bord från Kortbord här
pairing-hint = Ta en telefon vid bordet, tryck på ”{ $menu }” och sedan ”{ $share }”, och skriv in koden.
pairing-away = Servern går inte att nå. En kod visas så fort den är tillbaka.
say = Säg det med ord
say-label = Skriv eller diktera vad som hände
say-like = Till exempel
say-understood = Tolkat som
say-which = Vilket menade du?
say-done = Tillbaka till bordet
say-button = En knapp hit bredvid Ångra
say-listens = En knapp som lyssnar
say-where-sound-goes = Webbläsaren kan skicka ljudet till sin tillverkare, som Google eller Apple, och behöver då internet. Kortbord får bara texten.
say-listen = Lyssna
say-not-allowed = Webbläsaren får inte använda mikrofonen här. Använd den på tangentbordet, eller skriv.
say-nothing-heard = Inget hördes. Försök igen.
say-not-heard = Webbläsaren kunde inte lyssna, och kan behöva internet. Använd tangentbordet i stället.
notices = Innan ni betalar
nobody-pays = Ingen behöver betala
chip-value = En mark är värd
chip-value-hint = Bara marker
unit = Enhet
unit-ore = öre
unit-kronor = kr
which-unit = Är det { $number } öre eller { $number } kr? Tryck på det som gäller.
which-games = Bara vissa partier
how-it-adds-up = Så går markerna jämnt upp
column-share = Från stjärnan
column-paid = Redan betalt
column-in-all = Totalt
sum = Summa
leftover-split = Delas lika
leftover-winner = Till vinnaren
send-text = Skicka som text
as-text = Som ren text
record-settlement = Spara uppgörelsen
record-hint = De här partierna räknas inte en gång till.
record-away = Den kan sparas när servern är tillbaka.
record-stale = Siffrorna ändrades just, så inget sparades. Här är de nya.
settlement = Uppgörelse { $number }, { $day }
left-to-tick = { $n ->
        [one] { $n } betalning kvar. Bocka av den när den är gjord.
       *[other] { $n } betalningar kvar. Bocka av dem när de är gjorda.
    }
left-to-pay = { $n ->
        [one] { $n } betalning kvar.
       *[other] { $n } betalningar kvar.
    }
all-paid = Allt är betalt.
recorded-more = Se, skicka eller öppna den igen
recorded-figures = Se eller skicka den
reopen = Öppna igen
reopen-question = Öppna uppgörelse { $number } igen?
reopen-hint = Dess partier ska då göras upp på nytt. Det som är avbockat som betalt dras av.
untick = Inte betalt
untick-question = Blev det här aldrig betalt?
settlements = Tidigare uppgörelser
no-settlements = Ingen uppgörelse är sparad.
older-settlements = Visa äldre
households = Hushåll
households-hint = Ett hushåll gör upp gemensamt, så ett barn blir aldrig skyldigt sin förälder något.
new-household = Nytt hushåll
household = { $head } gör upp för { $members }
household-question = Vilka hör till hushållet?
household-head = Tryck först på den som betalar och får betalt.
household-others = Tryck nu på dem som { $head } gör upp för.
chips = Marker
deals-and-pays = { $dealer } ger och betalar { $chips }
full-komet = Kort för kort
brief-komet = Visa stjärnan
new-deal-question = Gäller det en ny giv?
star = Stjärnan
star-hint = Tryck på ett värdekort när det spelas.
on-star = På stjärnan
who-took = Vem tog { $card }?
taken-by = Kortet är infört på { $player }. Är det fel, tryck på den som spelade det.
after-comet = Efter kometen tar ingen någon insats. Spelades kortet före kometen, tryck på den som spelade det.
mend-at-end = Det här följer av korten som fördes in ett och ett. Ångra tillbaka till det felaktiga kortet, eller rätta det under Given är slut.
comet-call = Komet!
comet-down = Spelad
comet-question = Fördes kometen in av misstag?
comet-not-played = Den är inte spelad
who-holds-comet = Vem har kometen?
the-due-card = nästa kort
who-played = Vem spelade?
who-played-card = Vem spelade { $card }?
wrong-card = Är ett kort infört på fel spelare?
leads = { $player } spelar ut.
lead-hint = Tryck på kortet och sedan på den som spelade.
nobody-has-it = Ingen har kortet
end-of = Slut på giv { $deal }
out = Ute
comet = Komet
how-many-cards = Hur många kort har { $player }?
who-went-out = Tryck Ute för den som gick ut, och antal restkort för de andra.
counts-missing = Restkort saknas för { $players }.
drops-stake = Det är infört att { $player } tog { $card }.
nobody-holds-comet = Ingen har kometen.
really-played = Tryck på kortet som { $player } egentligen spelade:
stakes-taken = Tagna insatser
nobody = Ingen
move-chips = Flytta marker
whole-chips = Skriv antalet marker som ett heltal, minst 1.
reason = Anledning, om ni vill
column-deals-won = Vunna givar
column-with-star = Med stjärnan
column-caught-with-comet = Satt med kometen
points = Poäng
enter-points = För in poäng
points-of = Poäng i giv { $deal }
points-missing = Poäng saknas för { $players }.
points-not-whole = Poäng är heltal, och ”{ $text }” för { $player } är inte det.
new-totals = Nya summor: { $totals }
next-player = Nästa
keypad = Knappsats
rest-zero = Resten 0
minus = Minus
erase = Sudda
full-svarteper = Följ varje par
brief-svarteper = Bara förloraren
who-lost = Vem blev Svarte Petter?
lost-question = Blev { $player } Svarte Petter?
loss-count = { $n ->
        [one] { $n } förlust
       *[other] { $n } förluster
    }
is-pair = Är det ett par?
check-hint = Tryck på två kort.
pair-hint = Tryck på två kort och sedan på den som lägger dem.
picture-hint = Tryck på den som lägger ett par.
picture-name = Bildens namn, om ni vill
pairs-left = { $n } par kvar
draws-from = { $drawer } drar från { $offerer }
first-draw = Första dragningen
next-draw = Nästa dragning
other-draw = Annan dragning
who-draws = Vem drar?
odd-card = Svarte Petter är
odd-cards = Svarte Petter är den sista av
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
in-force = I det här partiet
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
