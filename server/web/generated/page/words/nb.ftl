offline = Ingen kontakt. Spill videre.
reconnecting = Ingen kontakt. Prøver igjen …
older-game = Et tidligere spill. Tilbake til ditt
offline-no-reload = Ingen kontakt. Spill, men ikke oppdater.
unsaved = Ikke lagret: telefonens lagring er full eller slått av. Trykk for å lagre en fil.
storage-off = Telefonens lagring er full eller slått av. Ingenting blir igjen når siden lukkes.
waiting-elsewhere = Et annet bord: { $unsent }
undecided = Registreringer i spill { $number } venter på at dere velger
several-games = Flere spill pågår. Velg ditt
game-is-on = Gå til spillet som pågår: { $players }
other-game = Et annet spill enn ditt. Tilbake til ditt
left-in-deleted = Et slettet spill har registreringer som aldri ble sendt
counted-once = En annen telefon registrerte det samme. Det teller én gang.
bin = Papirkurven
delete = Slett for godt
after-saving = Etter lagring
void-question = Var det feilgiving?
void-hint = Alt blir som før runden, og samme spiller gir på nytt.
nothing-to-void = Ingenting er registrert for runde { $deal } ennå, så det er ingenting å ta tilbake. Samle inn kortene og la { $dealer } gi på nytt. Det koster ikke noe ekstra.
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
finish-question = Avslutte spillet nå?
save-copy = Lagre en kopi som fil
save-copy-hint = I tilfelle nettleseren sletter spillene
game-over = Spillet er slutt
share-the-win = { $n } deler seieren
how-it-went = Slik gikk det
share-result = Del resultatet
nav-menu = Bordet
qr-code = { $title } som QR-kode
share = Inviter
television = TV
tv-other-table = Vis et annet bord på denne TV-en
pairing-title = Vis spillet på denne skjermen
pairing-hint = Ta en telefon ved bordet, trykk på «{ $menu }» og så «{ $television }», og skriv inn koden.
pairing-away = Får ikke kontakt med serveren. En kode vises så snart den er tilbake.
nothing-to-undo = ingenting ennå
undo-old-question = Angre i spill { $number }?
undo-old-hint = Spillet er slutt. Hvis dere angrer, kan det få en annen vinner.
deal-of = Runde { $deal } av { $total }
this-game = Dette spillet
between-deals-hint = Dere kan bytte plasser og avslutte når runden er slutt.
next-deal = Neste runde
undo-other-hint = Dette er ikke telefonens eget spill. Andre kan holde på med det.
is-starter = begynner
say = Si det med ord
period-tonight = I kveld
settlements = Tidligere oppgjør
households = Husstander
nav-sheet = Protokoll
overrule-question = Registrere det til tross for dette?
after-deal = Etter runde { $deal }
welcome = Dere holder kortene. Kortbord holder regnskapet.
same-again = Samme igjen
again-options = Flere valg
carry-star = { $n ->
        [one] La { $n } sjetong ligge igjen på stjernen
       *[other] La { $n } sjetonger ligge igjen på stjernen
    }
next-deals-first = La { $player } gi først
who-plays = Hvem spiller?
who-plays-hint = Med klokka rundt bordet, giveren først
new-name = Nytt navn
known-names = Tidligere navn
add = Legg til
already-listed = { $player } er allerede med. Er det en annen, legg til en forbokstav.
move-up = Flytt { $player } opp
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
new-name-example = Navn: Anna, Bo, Cia
rearrange = Endre plassene
two-or-more = Legg til minst to spillere.
first-game = Start et spill
no-game-here = Ingen spill her
coming-game = Det vises her så snart noen starter et.
coming-sheet = Her får hver runde en rad, med en kolonne for hver spiller.
coming-season = Her ser dere hvem som leder over tid, hvem som skylder hvem, og tidligere spill.
export-table = Lagre bordet som fil
unnamed-table = Bord uten navn
operator-question = Serveren krever en nøkkel
operator-key = Driftsnøkkel
operator-hint = Be den som drifter serveren, om nøkkelen for nye bord.
export-held-hint = { $n ->
        [one] Dette er ikke hele bordet. Filen får bare det { $n } spillet der registreringer venter på å bli sendt, og kan legges til ved bordet senere.
       *[other] Dette er ikke hele bordet. Filen får bare de { $n } spillene der registreringer venter på å bli sendt, og kan legges til ved bordet senere.
    }
export-held = Lagre usendte spill som fil
export-held-name = usendte-spill
chips = Sjetonger
full-komet = Kort for kort
brief-komet = Vis stjernen
new-deal-question = Gjelder det en ny runde?
star = Stjernen
star-hint = Trykk på et verdikort når det spilles.
on-star = På stjernen
who-took = Hvem tok { $card }?
taken-by = Kortet er registrert på { $player }. Er det feil, trykk på den som spilte det.
after-comet = Etter kometen tar ingen noen innsats. Ble kortet spilt før kometen, trykk på den som spilte det.
mend-at-end = Dette følger av kortene som ble registrert ett og ett. Angre tilbake til kortet som ble feil, eller rett det under Runden er slutt.
comet-call = Komet!
comet-down = Spilt
comet-question = Ble kometen registrert ved en feil?
comet-not-played = Den er ikke spilt
who-holds-comet = Hvem har kometen?
who-played-card = Hvem spilte { $card }?
wrong-card = Er et kort registrert feil?
leads = { $player } spiller ut.
end-of = Slutt på runde { $deal }
comet = Komet
nobody = Ingen
move-chips = Flytt sjetonger
column-deals-won = Runder vunnet
column-with-star = Med stjernen
column-caught-with-comet = Satt med kometen
the-due-card = neste kort
who-played = Hvem spilte?
lead-hint = Trykk på kortet og så på den som spilte.
nobody-has-it = Ingen har kortet
another-card = Det var et annet kort
which-card = Hvilket kort var det?
sequence-follows = Resten av rekken endres med det.
tap-wrong-card = Trykk på kortet som er feil
points = Poeng
enter-points = Registrer poeng
minus = Minus
last-deals = De siste rundene
deal-column = Runde
plus = Pluss
adjustment = Bonus eller straff
change-rules = Rett reglene
old-sheet = Gammelt poengark
full-svarteper = Følg hvert par
brief-svarteper = Bare taperen
who-lost = Hvem ble Svarteper?
lost-question = Ble { $player } Svarteper?
loser-hint = Spill runden, og trykk på den som tapte.
is-pair = Er dette et par?
check-hint = Trykk på to kort.
a-pair = Et par!
no-pair = Ikke et par
who-laid = Hvem la dette paret?
who-laid-picture = Hvem la «{ $name }»?
pairs-down = Parene på bordet
pair-number = Par { $n }
pairs-come-here = Parene havner her når de legges.
pair-hint = Trykk på to kort og så på den som legger dem.
picture-hint = Trykk på den som legger et par.
picture-name = Navnet på bildet, om dere vil
pairs-left = { $n ->
       *[other] par igjen
    }
draws-from = { $drawer } trekker fra { $offerer }
first-draw = Første trekking
next-draw = Neste trekking
other-draw = Annen trekking
odd-card = Svarteper er
odd-cards = Svarteper er den siste av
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
new-game = Nytt spill
remove = Fjern { $player }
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
standings = Stilling
deals-done = { $n ->
        [one] { $n } runde spilt
       *[other] { $n } runder spilt
    }
has-left = har gått
dealt = { $dealer } ga.
spreadsheet = Til regneark
csv-comma = CSV med komma
csv-semicolon = CSV for norsk Excel
misdeal = Feilgiving
recount = Tell hendene på nytt
change-seats = Endre spillere og plasser
deal-otherwise = Annen giver eller andre hender
one-more-lap = En omgang til
finish-game = Avslutt spillet
locked = Lenken åpner ikke noe bord. Den kan være byttet ut, eller bordet slettet. Be noen ved bordet om en ny.
history = Historikk
column-games = Spill
column-wins = Seire
column-deals = Runder
column-net-chips = Netto
games = Spill
no-games = Ingen spill ennå
name = Navn
tables = Dine bord
game-only-gone = Spillet i denne lenken er slettet. Be noen ved bordet om en ny lenke.
referee-coming = Dommeren hentes til telefonen.
referee-away = Telefonen har ikke fått hele spillet ennå, og trenger kontakt først.
referee-failed = Dommeren i telefonen fikk en feil, og ingenting ble endret. Prøv igjen, eller last inn siden på nytt.
may-be-cleared = Spillene lagres på denne telefonen. Nettleseren kan slette dem, så legg siden til på hjemskjermen eller lagre en fil av og til.
may-yet-be-cleared = Spillene lagres på denne telefonen. Nettleseren har ikke lovet å beholde dem, så lagre en fil av og til.
not-loaded = Kortbord kunne ikke lastes inn. Ingenting er tapt: last inn siden på nytt når du har nett.
not-an-export = Dette er ikke en Kortbord-fil, eller den er skadet. Velg en som er lagret fra Kortbord.
meanwhile = Der ble dette nettopp registrert: { $entry }.
again-question = Registrere det en gang til?
just-entered = En annen telefon har nettopp registrert dette resultatet, som runde { $deal }.
change = Endre
server-behind = Serveren mangler registreringer som den har hatt, kanskje etter en gammel sikkerhetskopi.
settle-up = Gjør opp
season = Stilling over tid
about = Dato og notat
played-on = Spilt den
today = I dag
yesterday = I går
recent-days = De siste dagene
note = Notat
counts = Teller i stillingen og i oppgjøret
left-out = teller ikke
nav-season = Sesong
rules = Regler
in-the-lead = leder
is-dealer = gir
