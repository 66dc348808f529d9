offline = Ingen kontakt. Spela vidare.
reconnecting = Ingen kontakt. Försöker igen …
older-game = Ett tidigare parti. Tillbaka till ditt
offline-no-reload = Ingen kontakt. Spela, men ladda inte om.
unsaved = Inte sparat: telefonens lagring är full eller avstängd. Tryck för att spara en fil.
storage-off = Telefonens lagring är full eller avstängd. Inget finns kvar när sidan stängs.
waiting-elsewhere = Ett annat bord: { $unsent }
undecided = Noteringar i parti { $number } väntar på ert beslut
several-games = Flera partier pågår. Välj ditt
game-is-on = Gå till partiet som pågår: { $players }
other-game = Ett annat parti än ditt. Tillbaka till ditt
left-in-deleted = Ett raderat parti har noteringar som aldrig skickades
counted-once = En annan telefon förde in samma sak. Det räknas en gång.
bin = Papperskorgen
delete = Radera för gott
after-saving = När ni sparat
void-question = Var det felgiv?
void-hint = Allt blir som före given, och samma spelare ger om.
nothing-to-void = Inget är infört för giv { $deal } än, så det finns inget att ta tillbaka. Samla ihop korten och låt { $dealer } ge om. Det kostar inget extra.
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
finish-question = Avsluta partiet nu?
save-copy = Spara en kopia som fil
save-copy-hint = Om webbläsaren skulle rensa partierna
game-over = Partiet är slut
share-the-win = { $n } delar på segern
how-it-went = Så gick det
share-result = Dela resultatet
nav-menu = Bordet
qr-code = { $title } som QR-kod
share = Bjud in
television = Tv
tv-other-table = Visa ett annat bord på den här tv:n
pairing-title = Visa partiet på den här skärmen
pairing-hint = Ta en telefon vid bordet, tryck på ”{ $menu }” och sedan ”{ $television }”, och skriv in koden.
pairing-away = Servern går inte att nå. En kod visas så fort den är tillbaka.
nothing-to-undo = inget ännu
undo-old-question = Ångra i parti { $number }?
undo-old-hint = Partiet är slut. Om ni ångrar kan det få en annan vinnare.
deal-of = Giv { $deal } av { $total }
this-game = Det här partiet
between-deals-hint = Ni kan byta platser och avsluta när given är slut.
next-deal = Nästa giv
undo-other-hint = Det här är inte telefonens eget parti. Andra kan hålla på med det.
is-starter = börjar
say = Säg det med ord
period-tonight = I kväll
settlements = Tidigare uppgörelser
households = Hushåll
nav-sheet = Protokoll
overrule-question = Föra in det trots detta?
after-deal = Efter giv { $deal }
welcome = Ni håller i korten. Kortbord håller räkningen.
same-again = Samma igen
again-options = Fler val
carry-star = { $n ->
        [one] Låt { $n } mark ligga kvar på stjärnan
       *[other] Låt { $n } marker ligga kvar på stjärnan
    }
next-deals-first = Låt { $player } ge först
who-plays = Vilka spelar?
who-plays-hint = Medsols runt bordet, givaren först
new-name = Nytt namn
known-names = Tidigare namn
add = Lägg till
already-listed = { $player } är redan med. Är det någon annan, lägg till en initial.
move-up = Flytta upp { $player }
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
new-name-example = Namn: Anna, Bo, Cia
rearrange = Ändra platserna
two-or-more = Lägg till minst två spelare.
first-game = Starta ett parti
no-game-here = Inget parti här
coming-game = Det visas här så fort någon startar ett.
coming-sheet = Här får varje giv en rad, med en kolumn för varje spelare.
coming-season = Här ser ni vem som leder över tid, vem som är skyldig vem, och tidigare partier.
export-table = Spara bordet som fil
unnamed-table = Bord utan namn
operator-question = Servern kräver en nyckel
operator-key = Driftnyckel
operator-hint = Be den som sköter servern om nyckeln för nya bord.
export-held-hint = { $n ->
        [one] Det här är inte hela bordet. Filen får bara det { $n } parti där noteringar väntar på att skickas, och kan läggas till vid bordet senare.
       *[other] Det här är inte hela bordet. Filen får bara de { $n } partier där noteringar väntar på att skickas, och kan läggas till vid bordet senare.
    }
export-held = Spara oskickade partier som fil
export-held-name = oskickade-partier
chips = Marker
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
who-played-card = Vem spelade { $card }?
wrong-card = Är något kort fel infört?
leads = { $player } spelar ut.
end-of = Slut på giv { $deal }
comet = Komet
nobody = Ingen
move-chips = Flytta marker
column-deals-won = Vunna givar
column-with-star = Med stjärnan
column-caught-with-comet = Satt med kometen
the-due-card = nästa kort
who-played = Vem spelade?
lead-hint = Tryck på kortet och sedan på den som spelade.
nobody-has-it = Ingen har kortet
another-card = Det var ett annat kort
which-card = Vilket kort var det?
sequence-follows = Resten av följden ändras med det.
tap-wrong-card = Tryck på kortet som är fel
points = Poäng
enter-points = För in poäng
minus = Minus
last-deals = De senaste givarna
deal-column = Giv
plus = Plus
adjustment = Bonus eller straff
change-rules = Rätta reglerna
old-sheet = Gammalt protokoll
full-svarteper = Följ varje par
brief-svarteper = Bara förloraren
who-lost = Vem blev Svarte Petter?
lost-question = Blev { $player } Svarte Petter?
loser-hint = Spela given, och tryck på den som förlorade.
is-pair = Är det ett par?
check-hint = Tryck på två kort.
a-pair = Ett par!
no-pair = Inget par
who-laid = Vem la det här paret?
who-laid-picture = Vem la ”{ $name }”?
pairs-down = Paren på bordet
pair-number = Par { $n }
pairs-come-here = Paren hamnar här när de läggs.
pair-hint = Tryck på två kort och sedan på den som lägger dem.
picture-hint = Tryck på den som lägger ett par.
picture-name = Bildens namn, om ni vill
pairs-left = { $n ->
       *[other] par kvar
    }
draws-from = { $drawer } drar från { $offerer }
first-draw = Första dragningen
next-draw = Nästa dragning
other-draw = Annan dragning
odd-card = Svarte Petter är
odd-cards = Svarte Petter är den sista av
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
new-game = Nytt parti
remove = Ta bort { $player }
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
standings = Ställning
deals-done = { $n ->
        [one] { $n } giv spelad
       *[other] { $n } givar spelade
    }
has-left = har gått
dealt = { $dealer } gav.
spreadsheet = Till kalkylblad
csv-comma = CSV med komma
csv-semicolon = CSV för svenska Excel
misdeal = Felgiv
recount = Räkna om händerna
change-seats = Ändra spelare och platser
deal-otherwise = Annan givare eller andra händer
one-more-lap = Ett varv till
finish-game = Avsluta partiet
locked = Länken öppnar inget bord. Den kan ha bytts ut, eller så är bordet raderat. Be någon vid bordet om en ny.
history = Historik
column-games = Partier
column-wins = Vinster
column-deals = Givar
column-net-chips = Marker netto
games = Partier
no-games = Inget parti än
name = Namn
tables = Dina bord
game-only-gone = Länkens parti har raderats. Be någon vid bordet om en ny länk.
referee-coming = Domaren hämtas till telefonen.
referee-away = Telefonen har inte fått hela partiet än, och behöver kontakt först.
referee-failed = Domaren i telefonen fick ett fel, och inget ändrades. Försök igen, eller ladda om sidan.
may-be-cleared = Partierna sparas i den här telefonen. Webbläsaren kan rensa dem, så lägg till sidan på hemskärmen eller spara en fil då och då.
may-yet-be-cleared = Partierna sparas i den här telefonen. Webbläsaren har inte lovat att behålla dem, så spara en fil då och då.
not-loaded = Kortbord kunde inte läsas in. Inget är förlorat: ladda om sidan när du har nät.
not-an-export = Det här är ingen Kortbord-fil, eller så är den skadad. Välj en som har sparats från Kortbord.
meanwhile = Där fördes det här just in: { $entry }.
again-question = Föra in det en gång till?
just-entered = En annan telefon har just fört in det här resultatet, som giv { $deal }.
change = Ändra
server-behind = Servern saknar noteringar som den har haft, kanske efter en gammal säkerhetskopia.
settle-up = Gör upp
season = Ställning över tid
about = Datum och anteckning
played-on = Spelat den
today = I dag
yesterday = I går
recent-days = De senaste dagarna
note = Anteckning
counts = Räknas i ställningen och när ni gör upp
left-out = räknas inte
nav-season = Säsong
rules = Regler
in-the-lead = leder
is-dealer = ger
