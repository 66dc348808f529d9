## Everywhere

nav-table = Bordet
nav-sheet = Stilling
nav-rules = Regler
nav-menu = Mer
ok = OK
yes = Ja
cancel = Avbryt
save = Lagre
back = Tilbake
loading = Et øyeblikk …
fewer = { $label }: ett færre
one-more = { $label }: ett til
player = Spiller
players = Spillere
place = Plass
cards = { $n } kort
court-letters = J Q K A
court-names = knekt dame konge ess
suit-names = spar hjerter ruter kløver
card-name = { $suit } { $rank }
the-joker = joker
deck = Kortstokken

## Waiting, refusals and undo

unreachable = Serveren svarer ikke. Sjekk nettverket og prøv igjen.
offline = Ingen kontakt. Spill videre: alt venter på telefonen.
reconnecting = Ingen kontakt. Prøver igjen …
waiting = { $n } venter
foretold = Hvis du går videre: { $calls }
verdict = Dommerens svar
not-done = Det gikk ikke
not-recorded = Ikke registrert
overtaken = En annen telefon kom først
deal-overtaken = Spillet har gått videre fra runde { $deal }, så ingenting ble registrert herfra.
drop-all = Forkast alle
overrule = Vi er sikre – registrer likevel
overrule-question = Registrere det til tross for dette?
enter-anyway = Registrer dette også
undo = Angre
redo = Gjør om
nothing-to-undo = ingenting ennå
undo-old-question = Angre i spill { $number }?
undo-old-hint = Spillet er slutt. Hvis dere angrer, kan det få en annen vinner.

## Starting a game

welcome = Dere holder kortene. Kortbord holder regnskapet.
new-game = Nytt spill
same-again = Samme igjen
again-options = Flere valg
carry-star = { $n ->
        [one] La { $n } sjetong ligge igjen på stjernen
       *[other] La { $n } sjetonger ligge igjen på stjernen
    }
next-deals-first = La { $player } gi først
who-plays = Hvem spiller?
who-plays-hint = Med klokka rundt bordet, med første giver først.
new-name = Nytt navn
known-names = Tidligere navn
add = Legg til
already-listed = { $player } er allerede med. Er det en annen, legg til en forbokstav.
move-up = Flytt { $player } opp
remove = Fjern { $player }
house-rules = Husregler
changed = { $n } endret
start-game = Start { $game }
how-to-play = Slik spiller dere { $game }
deals-to-play = { $n ->
        [one] Spillet varer i { $n } runde.
       *[other] Spillet varer i { $n } runder.
    }
no-set-length = Så mange runder dere vil, til dere avslutter spillet.
unfinished-question = Avslutte spillet som pågår?
unfinished-hint = { $n ->
        [one] { $game } pågår etter { $n } runde. Spillet får bare en vinner hvis det avsluttes.
       *[other] { $game } pågår etter { $n } runder. Spillet får bare en vinner hvis det avsluttes.
    }
unfinished-deal = Runde { $deal } er ikke spilt ferdig, og teller da ikke.
finish-and-start = Avslutt det og start det nye
leave-and-start = La det stå åpent og start

## At the table

deal = Runde { $deal }
deal-of = Runde { $deal } av { $total }
deals = { $dealer } gir
end-of-deal = Runden er slutt
result = Resultat
calls = Det dommeren sier
ended-by-itself = Runde { $last } er allerede talt med. Dette blir runde { $deal }.
wins = { $players } vinner
no-winner = Ingen vinner
only-players-win = Bare den som sitter ved bordet og har spilt en runde, kan vinne.
left-unplaced = { $players } gikk før spillet var slutt. Bare de som sitter igjen ved bordet, kan vinne.
left-on-star = Igjen på stjernen

## The sheet

standings = Stilling
deals-done = { $n ->
        [one] { $n } runde spilt
       *[other] { $n } runder spilt
    }
has-left = har gått
chart = Stillingen runde for runde. Tallene står i protokollen under.
deal-by-deal = Protokoll
sheet-hint = Trykk på en runde for å se eller rette den.
dealt = { $dealer } ga.
amended = rettet
overruled = registrert likevel
amend-hint = Endre det som ble feil, så ser du følgene.
as-recorded = Slik det står nå
standings-after = Stilling etter runde { $deal }
spreadsheet = Til regneark
csv-comma = CSV med komma
csv-semicolon = CSV for norsk Excel

## Mending the sheet

struck = strøket
inserted = lagt til
restated = endret
sheet-changed = Protokollen ble endret mens runden var åpen. Trykk på den du mente igjen.
mend-strike = Stryk runden
mend-insert = Legg til en glemt runde
mend-restate = Annen giver eller spillere
title-strike = Stryk runde { $deal }
title-insert = En glemt runde
title-restate = Giver og spillere i runde { $deal }
put-back = Legg tilbake
title-put-back = Legg runden tilbake, som runde { $deal }
mend-waits = Runde { $deal } pågår. Spill den ferdig eller meld feilgiving, og kom så tilbake hit.
back-to-deal = Tilbake til runde { $deal }
when-played = Når ble den spilt?
before-deal = Før runde { $deal }
after-deal = Etter runde { $deal }
who-dealt = Hvem ga?
dealer-was-due = Den for tur
who-sat = Hvem var med?
other-players = Det var andre spillere
who-really-dealt = Hvem ga egentlig de senere rundene?
choose-dealers = Velg hvem som ga de senere rundene.
dealers-rotate = Vi ga etter tur
dealers-keep = Vi fulgte skjermen
new-numbers = Rundene har numrene de får når det er lagret.
dealt-deal = { $dealer } ga runde { $deal }.
not-seated = { $n ->
        [one] { $players } har ingen plass nå
       *[other] { $players } har ingen plasser nå
    }
not-seated-hint = Runden er lagret. Den som skal være med i neste runde også, trenger en plass.
keep-seats = Behold plassene

## Putting things right

this-game = Dette spillet
amend-deal = Rett en tidligere runde
misdeal = Feilgiving
void-question = Var det feilgiving?
void-hint = Alt blir som før runden, og samme spiller gir på nytt.
nothing-to-void = Ingenting er registrert for runde { $deal } ennå, så det er ingenting å ta tilbake. Samle inn kortene og la { $dealer } gi på nytt. Det koster ikke noe ekstra.
recount = Tell hendene på nytt
cards-in-hand = Kort på hånden
cards-in-all = { $n } kort til sammen
change-seats = Endre spillere og plasser
seating-hint = Med klokka rundt bordet.
next-dealer = Neste giver
dealer-as-due = Den som står for tur
deal-otherwise = Annen giver eller andre hender
who-deals = Hvem gir?
from = Fra
to = Til
one-more-lap = En omgang til
extend-question = Spille en omgang til?
deals-then-left = { $n ->
        [one] Da er det { $n } runde igjen.
       *[other] Da er det { $n } runder igjen.
    }
mid-lap = { $n ->
        [one] Dere er midt i en omgang, og { $n } runde gjenstår av den.
       *[other] Dere er midt i en omgang, og { $n } runder gjenstår av den.
    }
rest-and-lap = Denne omgangen og en hel til: { $n } runder
rest-of-lap = { $n ->
        [one] Bare denne omgangen: { $n } runde
       *[other] Bare denne omgangen: { $n } runder
    }
finish-game = Avslutt spillet
finish-question = Avslutte spillet nå?
between-deals-hint = Dere kan bytte plasser og avslutte når runden er slutt.

## The table and the phone

this-table = Dette bordet
this-phone = Denne telefonen
read-aloud = Les opp det dommeren sier
share = Inviter telefoner eller en TV
play-link = Spillelenke
play-link-hint = Åpner hele bordet. Den som har den, kan registrere, endre og slette. Lagre den som bokmerke: den er eneste vei inn.
play-game-hint = For å registrere og rette i dette spillet, og i dem som startes derfra med «Samme igjen». Den åpner ikke noe annet ved bordet.
watch-link = Tilskuerlenke
watch-link-hint = Viser alle spill, stillinger og oppgjør ved bordet, og endrer ingenting. Passer for en TV.
watch-game-hint = Viser bare dette spillet, og dem som startes derfra med «Samme igjen». Den endrer ingenting.
qr-code = { $title } som QR-kode
not-reachable = Lenkene virker bare på serverens egen maskin. Slipp inn telefoner ved å starte den med: kortbord --lan
replace-keys = Bytt ut lenkene
replace-keys-question = Bytte ut alle lenkene?
replace-keys-unsure = Serveren svarer ikke. Hvis lenkene ble byttet ut, får denne telefonen de nye når den svarer.
replace-keys-hint = Gamle lenker og bokmerker slutter å virke med en gang, også de som gjelder ett spill. Alle andre telefoner trenger en ny lenke.
locked = Lenken åpner ikke noe bord. Den kan være byttet ut, eller bordet slettet. Be noen ved bordet om en ny.
history = Historikk og navn
column-games = Spill
column-wins = Seire
column-deals = Runder
column-net-chips = Netto
games = Spill
no-games = Ingen spill har startet ennå.
older-games = Vis eldre spill
unlisted-game = { $number }. Er ikke lenger i listen
older-game = Et tidligere spill. Tilbake til ditt
delete = Slett for godt
delete-game = Slett spill { $number }
delete-game-hint = «{ $title }» kan da aldri hentes tilbake.
name = Navn
rename-player = Gi en spiller nytt navn
rename-question = Nytt navn til { $player }
rename-hint = Det endres i alle spill. Finnes navnet allerede ved bordet, blir de to én og samme spiller.
join-question = Er { $from } og { $to } samme spiller?
join-hint = De blir { $to } i alle spill, også i et spill som har begge navnene. Det kan angres i 30 dager.
join-names = Slå sammen
rename-table = Gi bordet navn
export-table = Lagre bordet som fil
delete-table = Slett bordet
delete-table-hint = «{ $table }» og alle spillene der kan da aldri hentes tilbake.
tables = Dine bord
tables-hint = Ett for hver gjeng. Skann QR-koden til et bord for å bli med.
unnamed-table = Bord uten navn
watch-only = bare se
game-only = ett spill
game-only-hint = Lenken din åpner bare dette spillet. Be om bordets lenke for å se resten.
game-only-gone = Spillet i denne lenken er slettet. Be noen ved bordet om en ny lenke.
open-now = åpent
forget = Glem
forget-table = Glem { $name }
forget-hint = Bordet blir liggende på serveren, men telefonen trenger lenken på nytt.
new-table = Nytt bord
import-table = Lag et nytt bord av filen
operator-question = Serveren krever en nøkkel
operator-key = Driftsnøkkel
operator-hint = Be den som drifter serveren, om nøkkelen for nye bord.

## The rules

in-force = I dette spillet

## The referee and the storage on the phone

offline-no-reload = Ingen kontakt. Spill videre, men ikke last siden på nytt.
referee-coming = Dommeren hentes til telefonen.
referee-away = Telefonen har ikke fått hele spillet ennå, og trenger kontakt først.
referee-failed = Dommeren i telefonen fikk en feil, og ingenting ble endret. Prøv igjen, eller last inn siden på nytt.
unsaved = Ikke lagret: telefonens lagring er full eller slått av. Trykk for å lagre en fil.
storage-off = Telefonens lagring er full eller slått av. Ingenting blir igjen når siden lukkes.
may-be-cleared = Spillene lagres på denne telefonen. Nettleseren kan slette dem, så legg siden til på hjemskjermen eller lagre en fil av og til.
may-yet-be-cleared = Spillene lagres på denne telefonen. Nettleseren har ikke lovet å beholde dem, så lagre en fil av og til.
not-loaded = Kortbord kunne ikke lastes inn. Ingenting er tapt: last inn siden på nytt når du har nett.
save-copy = Lagre en kopi som fil
save-copy-hint = I tilfelle nettleseren sletter spillene
waiting-elsewhere = { $n ->
        [one] { $n } registrering til venter på telefonen. Vis
       *[other] { $n } registreringer til venter på telefonen. Vis
    }
partial-history = Serveren svarer ikke, så dette er bare spillene som telefonen har.
exporting = Henter filen …
export-held-hint = { $n ->
        [one] Dette er ikke hele bordet. Filen får bare det { $n } spillet der registreringer venter på å bli sendt, og kan legges til ved bordet senere.
       *[other] Dette er ikke hele bordet. Filen får bare de { $n } spillene der registreringer venter på å bli sendt, og kan legges til ved bordet senere.
    }
export-held = Lagre usendte spill som fil
export-held-name = usendte-spill
export-away = Bordet kan lagres som fil når serveren er tilbake. Telefonen har ikke alle spillene.
not-an-export = Dette er ikke en Kortbord-fil, eller den er skadet. Velg en som er lagret fra Kortbord.
own-tables-hint = Ett for hver gjeng. De lagres på denne telefonen.
forget-waiting = { $n ->
        [one] { $n } registrering har ikke nådd serveren og går tapt.
       *[other] { $n } registreringer har ikke nådd serveren og går tapt.
    }

## When the game has moved on

undecided = Registreringer i spill { $number } venter på at dere velger. Vis
meanwhile = Der ble dette nettopp registrert: { $entry }.
again-question = Registrere det en gang til?
just-entered = En annen telefon har nettopp registrert dette resultatet, som runde { $deal }.
next-deal = Neste runde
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
change = Endre
after-saving = Når det er lagret
mend-first = Endre eller slå av det dommeren ikke godtar.
leave-out-question = { $n ->
        [one] Utelate { $n } registrering?
       *[other] Utelate { $n } registreringer?
    }
leave-out-hint = Det som utelates, kan ikke hentes tilbake.
keep-apart = Behold som eget spill
keep-apart-question = Beholde telefonens spill som et eget?
keep-apart-hint = Det blir bordets nyeste spill, fra runde 1. Begge teller i historikken til dere sletter det ene.
drop = Forkast for godt
drop-question = Forkaste telefonens registreringer?
drop-hint = De finnes ikke andre steder og kan ikke hentes tilbake.
try-again = Prøv igjen
game-gone = Spillet er slettet på serveren.
server-behind = Serveren mangler registreringer som den har hatt, kanskje etter en gammel sikkerhetskopi.

## Dates, standings, settling up, and several games at once

settle-up = Gjør opp
season = Stilling over tid
season-hint = Trykk på et navn for å se siden til spilleren.
period-game = Dette spillet
period-tonight = I kveld
period-week = Denne uka
period-year = I år
period-all = Totalt
period-dates = Datoer
period-games = Spill
choose-games = Slå på spillene som skal telle.
since = Første dag
until = Siste dag
day-example = 12. juli
by-wins = Etter seire
by-chips = Etter sjetonger netto
text-copied = Kopiert. Lim det inn i en melding.
text-not-copied = Teksten nedenfor er markert. Kopier den derfra.
win-rate = { $n ->
        [one] seire: { $wins } av { $n } ferdig spill
       *[other] seire: { $wins } av { $n } ferdige spill
    }
none-finished = Ingen spill er ferdige ennå.
chips-over-time = Sjetonger over tid
against = Mot
column-ahead = Foran
column-level = Likt
column-behind = Bak
guests = Gjester, som er skjult
is-guest = Skjul som gjest
guest-hint = En gjest får ingen plass i stillingen og foreslås ikke til nye spill, men er med i oppgjøret.
about = Dato og notat
played-on = Spilt den
today = I dag
day-hint = For eksempel 12. juli eller i går.
note = Notat
counts = Teller i stillingen og i oppgjøret
left-out = teller ikke
add-games = Legg dem til ved dette bordet
open-file = Åpne en fil med spill
add-games-question = Legge til spillene i filen ved dette bordet?
add-games-hint = Bordet er «{ $table }». Spill som allerede finnes der, teller ikke to ganger.
file-read = Filen er lest inn
copies-differ = Hvilken versjon skal telle?
keep-file = Filens
keep-table = Bordets
not-now = Ikke nå
choose-game = Bytt spill
choose-game-hint = Telefonen blir i spillet du velger.
none-running = Ingen spill pågår akkurat nå.
all-games = Vis alle som pågår
several-games = Flere spill pågår. Velg ditt
game-is-on = Gå til spillet som pågår: { $players }
other-game = Et annet spill enn ditt. Tilbake til ditt
undo-other-hint = Dette er ikke telefonens eget spill. Andre kan holde på med det.
to-table = Hele bordet
to-game = Bare spill { $number }
