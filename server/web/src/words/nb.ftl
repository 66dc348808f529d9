## Everywhere

nav-table = Spill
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
waiting = { $n ->
        [0] Ikke sendt ennå
        [one] { $n } runde ikke sendt ennå
       *[other] { $n } runder ikke sendt ennå
    }
foretold = Hvis du går videre: { $calls }
verdict = Dommerens svar
not-done = Det gikk ikke
not-recorded = Ikke registrert
overtaken = En annen telefon kom først
deal-overtaken = Spillet har gått videre fra runde { $deal }, så ingenting ble registrert herfra.
overrule = Vi er sikre – registrer likevel
enter-anyway = Registrer dette også
undo = Angre
redo = Gjør om

## Starting a game

new-game = Nytt spill
remove = Fjern { $player }

## At the table

deal = Runde { $deal }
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
dealt = { $dealer } ga.
spreadsheet = Til regneark
csv-comma = CSV med komma
csv-semicolon = CSV for norsk Excel

## Putting things right

misdeal = Feilgiving
recount = Tell hendene på nytt
change-seats = Endre spillere og plasser
deal-otherwise = Annen giver eller andre hender
from = Fra
one-more-lap = En omgang til
finish-game = Avslutt spillet

## The table and the phone

locked = Lenken åpner ikke noe bord. Den kan være byttet ut, eller bordet slettet. Be noen ved bordet om en ny.
history = Historikk
column-games = Spill
column-wins = Seire
column-deals = Runder
column-net-chips = Netto
games = Spill
no-games = Ingen spill ennå
older-games = Vis eldre spill
name = Navn
tables = Dine bord
game-only-gone = Spillet i denne lenken er slettet. Be noen ved bordet om en ny lenke.
open-now = åpent

## The referee and the storage on the phone

referee-coming = Dommeren hentes til telefonen.
referee-away = Telefonen har ikke fått hele spillet ennå, og trenger kontakt først.
referee-failed = Dommeren i telefonen fikk en feil, og ingenting ble endret. Prøv igjen, eller last inn siden på nytt.
may-be-cleared = Spillene lagres på denne telefonen. Nettleseren kan slette dem, så legg siden til på hjemskjermen eller lagre en fil av og til.
may-yet-be-cleared = Spillene lagres på denne telefonen. Nettleseren har ikke lovet å beholde dem, så lagre en fil av og til.
not-loaded = Kortbord kunne ikke lastes inn. Ingenting er tapt: last inn siden på nytt når du har nett.
partial-history = Serveren svarer ikke, så dette er bare spillene som telefonen har.
not-an-export = Dette er ikke en Kortbord-fil, eller den er skadet. Velg en som er lagret fra Kortbord.

## When the game has moved on

meanwhile = Der ble dette nettopp registrert: { $entry }.
again-question = Registrere det en gang til?
just-entered = En annen telefon har nettopp registrert dette resultatet, som runde { $deal }.
change = Endre
drop = Forkast for godt
drop-question = Forkaste telefonens registreringer?
drop-hint = De finnes ikke andre steder og kan ikke hentes tilbake.
game-gone = Spillet er slettet på serveren.
server-behind = Serveren mangler registreringer som den har hatt, kanskje etter en gammel sikkerhetskopi.

## Dates, standings, settling up, and several games at once

settle-up = Gjør opp
season = Stilling over tid
text-copied = Kopiert. Lim det inn i en melding.
text-not-copied = Teksten nedenfor er markert. Kopier den derfra.
about = Dato og notat
played-on = Spilt den
today = I dag
yesterday = I går
recent-days = De siste dagene
note = Notat
counts = Teller i stillingen og i oppgjøret
left-out = teller ikke
choose-game = Bytt spill
nav-season = Sesong
rules = Regler
in-the-lead = leder
is-dealer = gir
