## Everywhere

nav-table = Spela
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
waiting = { $n ->
        [0] Inte skickat än
        [one] { $n } giv inte skickad än
       *[other] { $n } givar inte skickade än
    }
foretold = Om du går vidare: { $calls }
verdict = Domarens besked
not-done = Det gick inte
not-recorded = Inte infört
overtaken = En annan telefon hann före
deal-overtaken = Partiet har gått vidare från giv { $deal }, så inget fördes in härifrån.
overrule = Vi är säkra – för in ändå
enter-anyway = För in det här också
undo = Ångra
redo = Gör om

## Starting a game

new-game = Nytt parti
remove = Ta bort { $player }

## At the table

deal = Giv { $deal }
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
dealt = { $dealer } gav.
spreadsheet = Till kalkylblad
csv-comma = CSV med komma
csv-semicolon = CSV för svenska Excel

## Putting things right

misdeal = Felgiv
recount = Räkna om händerna
change-seats = Ändra spelare och platser
deal-otherwise = Annan givare eller andra händer
from = Från
one-more-lap = Ett varv till
finish-game = Avsluta partiet

## The table and the phone

locked = Länken öppnar inget bord. Den kan ha bytts ut, eller så är bordet raderat. Be någon vid bordet om en ny.
history = Historik
column-games = Partier
column-wins = Vinster
column-deals = Givar
column-net-chips = Marker netto
games = Partier
no-games = Inget parti än
older-games = Visa äldre partier
name = Namn
tables = Dina bord
game-only-gone = Länkens parti har raderats. Be någon vid bordet om en ny länk.
open-now = öppet

## The referee and the storage on the phone

referee-coming = Domaren hämtas till telefonen.
referee-away = Telefonen har inte fått hela partiet än, och behöver kontakt först.
referee-failed = Domaren i telefonen fick ett fel, och inget ändrades. Försök igen, eller ladda om sidan.
may-be-cleared = Partierna sparas i den här telefonen. Webbläsaren kan rensa dem, så lägg till sidan på hemskärmen eller spara en fil då och då.
may-yet-be-cleared = Partierna sparas i den här telefonen. Webbläsaren har inte lovat att behålla dem, så spara en fil då och då.
not-loaded = Kortbord kunde inte läsas in. Inget är förlorat: ladda om sidan när du har nät.
partial-history = Servern svarar inte, så det här är bara de partier som telefonen har.
not-an-export = Det här är ingen Kortbord-fil, eller så är den skadad. Välj en som har sparats från Kortbord.

## When the game has moved on

meanwhile = Där fördes det här just in: { $entry }.
again-question = Föra in det en gång till?
just-entered = En annan telefon har just fört in det här resultatet, som giv { $deal }.
change = Ändra
drop = Släng för gott
drop-question = Slänga telefonens noteringar?
drop-hint = De finns ingen annanstans och går inte att få tillbaka.
game-gone = Partiet har raderats på servern.
server-behind = Servern saknar noteringar som den har haft, kanske efter en gammal säkerhetskopia.

## Dates, standings, settling up, and several games at once

settle-up = Gör upp
season = Ställning över tid
text-copied = Kopierat. Klistra in det i ett meddelande.
text-not-copied = Texten här nedanför är markerad. Kopiera den därifrån.
about = Datum och anteckning
played-on = Spelat den
today = I dag
yesterday = I går
recent-days = De senaste dagarna
note = Anteckning
counts = Räknas i ställningen och när ni gör upp
left-out = räknas inte
choose-game = Byt parti
nav-season = Säsong
rules = Regler
in-the-lead = leder
is-dealer = ger
