## Reading a command

usage-unknown = «{ $word }» betyr ingenting her.
usage-misspelt = «{ $word }» betyr ingenting her. Mente du { $meant }?
usage-choice = «{ $word }» er ikke en av { $choices }.
usage-value = «{ $word }» kan ikke brukes som { $argument }.
usage-missing = Kommandoen mangler { $argument }.
usage-conflict = { $argument } og { $other } kan ikke brukes sammen.
usage-not-text = Kommandoen er ikke gyldig UTF-8. Sjekk tegnkodingen i terminalen.
usage-incomplete = Kommandoen er ikke fullstendig.
see-help = Legg til --help for å se valg og eksempler.
given-twice = { $word } er oppgitt to ganger.
not-a-stake-size = «{ $word }» er ikke en innsats. Skriv for eksempel A=5.
needs-two-cards = Oppgi nøyaktig to kort.
no-players = Oppgi spillerne, med klokka fra den første giveren.
two-lists = Navnene kan leses på to måter. Skriv en av disse: { $grouped }, eller { $apart }.
stray-name = «{ $word }» kan høre til flagget foran. Sett flaggets verdi i anførselstegn, og skriv spillerne etter hverandre.
unused-option = { $option } ville ikke hatt noen virkning her, så ingenting ble gjort. Ta det bort.
unused-settle-options = De valgene hører til bare «kort settle» og ville ikke hatt noen virkning her, så ingenting ble gjort. Ta dem bort.
read-as-king = «{ $word }» ble lest som ruter konge. Mener du kløver dame, skriv «kløver dame» eller ♣Q.

## The server and the files

not-an-address = «{ $word }» er ingen serveradresse. Skriv for eksempel http://192.168.1.5:8080.
no-server = Ingen server svarer på { $server }: { $why }.
start-a-server = Start en med «kortbord» («kortbord --lan» slipper inn telefoner), eller oppgi en annen med --server eller KORT_SERVER.
connection-lost = Svaret fra { $server } kom aldri fram: { $why }.
not-kortbord = Det som svarte på { $server }, ser ikke ut som Kortbord ({ $why }). Sjekk adressen, og at «kortbord» kjører.
redirected = { $server } sender kort videre til { $to }, og kort tar ikke med noen nøkkel dit. Hvis Kortbord har flyttet dit, oppgir du adressen med --server, eller kjører «kort join» med en ny lenke.
cannot-read = Kan ikke lese { $path }: { $why }.
cannot-write = Kan ikke skrive til { $path }: { $why }.
file-too-large = { $path } er for stor: over { $most } MiB. Er det riktig fil?
no-home = Det finnes ingen hjemmemappe å lagre nøklene i. Oppgi en mappe i KORT_HOME.
damaged-memory = Filen ble ikke rørt. Reparer den, eller flytt den bort for å begynne på nytt.

## Entries

try-again = Det er uvisst om dette ble registrert. Kjør samme kommando igjen når serveren svarer, så telles det bare én gang.
had-landed = Dette ble registrert ved et tidligere forsøk og telles bare én gang.
already-counted = Runde { $deal } er allerede regnet med. Start den neste med «kort deal», eller rett denne ved å legge til --amend { $deal }.
can-overrule = Kjør i så fall kommandoen igjen med --overrule.
or-overrule = Eller kjør kommandoen igjen med --overrule, hvis dere er sikre.
suggestions = { $count ->
    [one] Hvis det er dette kortet, registrer linjen og så restkortene på nytt:
   *[other] Hvis det er ett av disse kortene, registrer den linjen og så restkortene på nytt:
  }
record-anyway = Registrere den likevel? (ja/nei)
record-it = Skal det registreres? (ja/nei)
just-entered = Noen andre har nettopp registrert samme resultat, som runde { $deal }.
redo-hint = «gjenopprett» gjør det om igjen.
who-dealt = Hvem ga egentlig, fra og med runde { $deal }?
dealers-rotate = rotate: { $players } (det gikk på rundgang)
dealers-keep = keep:   { $players } (slik det er registrert)
which-dealers = Skriv rotate eller keep. Bare Enter gir { $default }, og alt annet avbryter.
dealers-taken = Bruker { $taken }. Hvis det er feil, skriv «angre» og gi kommandoen på nytt med --dealers { $other }.
dealers-tried = Prøver { $taken }. Legg til --dealers { $other } for det andre.
run-not-recorded = Ingenting på linjen ble registrert.
dry-run = Prøvekjøring: ingenting registreres.
no-dry-run = Denne kommandoen kan ikke prøvekjøres, så den ble ikke utført. Bare det som registreres i et spill, kan prøves.
dry-run-ends = Prøvekjøringen slutter her. Det går ikke an å prøve «angre», «gjenopprett» eller «join» sammen med andre registreringer, og høyst { $most } registreringer kan prøves.

## Games

game-title = spill { $number } ({ $kind }: { $players })
game-heading = Spill { $number }: { $kind }, { $progress }
deal-of = runde { $deal } av { $total }
deal-number = runde { $deal }
finished-after = { $count ->
    [one] ferdig etter 1 runde
   *[other] ferdig etter { $count } runder
  }
seats = Med klokka: { $players }
dealt-by = Giver: { $player }
hands = Kort på hånden: { $hands }
undo-takes = «angre» tar tilbake: { $entry }
redo-brings = «gjenopprett» gjør om: { $entry }
rules-kept = Husregler som er med fra spill { $number }: { $options }. Med --default-rules starter spillet uten dem.
rules-were = Spill { $number } hadde disse husreglene: { $options }.
keep-rules = Beholde dem? (ja/nei)
rules-not-kept = Ikke beholdt fra spill { $number }: { $options }. Oppgi dem på nytt for å beholde dem, eller --default-rules for å slippe denne linjen.
left-open = Et tidligere spill er ikke avsluttet og har ingen vinner: { $game }. Avslutt det med «kort finish --game { $number }».
no-game = Bordet har ikke noe spill ennå. Start et, for eksempel «kort new svarteper Ola Kari».
no-such-game = Bordet har ikke noe spill «{ $word }». «kort games» viser numrene.
now-on-newest = Nå gjelder bordets nyeste spill, { $game }.
now-on = Nå på { $game }.
game-guessed = kort har ikke noe eget spill her, og tar { $game }. «kort games» og «kort use» velger et annet.
other-is-on = Et annet spill pågår: { $game }. «kort use { $number }» går dit.
will-join = { $to } er en annen spiller ved dette bordet. Dette gjør { $from } og { $to } til samme spiller i alle spill.
game-chosen = Nå gjelder { $game }. «kort use» går tilbake til det nyeste.
chosen-is-gone = Det valgte spillet kan være slettet. «kort use» går tilbake til det nyeste.
renamed = { $from } heter nå { $to }, i { $count } spill.
also-on = Et annet spill pågår også: { $game }. De som spiller det, blir der med «kort use { $number }», og «kort finish --game { $number }» avslutter det.
played-on = Spilt { $day }.
noted = Notat: { $note }
does-not-count = Spillet teller verken i stillingen eller i oppgjøret. «kort game --count» tar det med igjen.
watched-is-gone = Spillet som ble fulgt, er slettet. «kort use» går tilbake til det nyeste.
guest-hidden = { $player } er gjest: vises ikke i stillingen eller blant navneforslagene, men er med i oppgjøret.
guest-shown = { $player } er med i stillingen igjen.
guests-hidden = Gjester, som får en plass med --guests: { $players }
is-guest = Gjest, og vises ikke i stillingen.
win-rate = Vant { $wins } av { $count } ferdige, altså { $rate } %.
none-finished = Ingen spill er ferdige ennå.

## Tables

no-table = kort kjenner ikke til noe bord på { $server }. Start et spill, for eksempel «kort new svarteper Ola Kari», eller bruk «kort join LENKE».
no-such-table = «{ $word }» passer ikke på noe bord, eller på flere. «kort tables» viser numrene.
table-made = Et nytt bord er laget på { $server }. Inviter andre med «kort link».
now-at-table = Nå gjelder bordet { $table }, på { $server }.
now-watching = Nå ser du på bordet { $table }, på { $server }. Med denne nøkkelen kan du ikke registrere noe.
other-server-named = KORT_SERVER eller --server oppgir { $server }. Er det en annen server, må du fjerne innstillingen for å nå bordet.
table-renamed = Bordet heter nå { $table }.
key-is-dead = Bordet { $table } har fått nye nøkler, eller er borte. Bruk «kort join LENKE» med en ny lenke, eller «kort table new».
needs-operator = På denne serveren trengs driftsnøkkelen for å lage bord. Oppgi den i KORT_OPERATOR_KEY.
keep-this-link = Nøkkelen kunne ikke lagres. Ta vare på denne lenken, og bruk den med «kort join»: { $link }
will-replace-keys = Bordet { $table } får nye nøkler. De gamle lenkene slutter å virke, også på telefoner som allerede er med.
keys-unsure = Det er uvisst om nøklene ble byttet ut. Neste kommando ved dette bordet fullfører byttet og henter de nye.
keys-replaced = Bordet har nye nøkler. «kort link» viser de nye lenkene.
will-forget-table = Nøkkelen din til bordet { $table } blir fjernet. Bordet blir stående, men du trenger en lenke for å komme inn igjen.
table-forgotten = Bordet { $table } er fjernet fra listen din.
go-on = Vil du fortsette? (ja/nei)
needs-yes = Ingenting ble endret. Legg til --yes for å fortsette.
left-alone = Ingenting ble endret.
link-play = For å spille:
link-watch = For å se på:
code-is-play = QR-koden er lenken for å spille. Legg til --watch for den andre.
links-open-table = Dette åpner hele bordet. «kort link --game N» gir lenker til ett enkelt spill.
links-open-game = Dette åpner bare { $game }, og spillene som følger når dere spiller det samme igjen.
game-only = Lenken din åpner bare ett spill, og de som følger når dere spiller det samme igjen. Til andre spill, stillingen over tid, oppgjør, lenker, navnebytte, eksport og sletting trengs bordets egen lenke.
game-only-hint = «kort join LENKE» tar imot bordets egen lenke. Med denne virker «kort new» bare uten navn. «kort table new» lager et eget bord.
game-out-of-reach = Lenken din åpner bare ett spill og de som følger, og kort finner ikke noe spill «{ $word }» blant dem. «kort games» viser numrene.
television-how = På en TV: åpne { $address } og skriv «kort tv» etterfulgt av koden som vises.
on-television = Bordet vises straks på TV-en. Der kan man bare se på.
needs-lan = Telefoner når ikke denne adressen. Start serveren med «kortbord --lan», og prøv igjen.
not-a-link = Dette er ikke en lenke til et bord. En lenke ser slik ut: http://VERT:PORT/#key=NØKKEL. Sett den i anførselstegn, så hele kommer med.
exported = Bordet { $table } er lagret i { $path }.
imported = { $path } er nå et nytt bord, med nye nøkler.
not-imported = Ingenting fra { $path } ble importert.
choose-copy = Velg ved å kjøre samme kommando med --keep file eller --keep table.
paste-cells = Lim inn cellene, med navnene på spillerne. Trykk så Ctrl-D på en ny linje.
for-other-file = --keep gjelder en eksportert fil, og --scores, --title, --wins og --date gjelder et regneark. Utelat det som ikke passer.
say-scores = Kjør samme kommando med --scores per_deal eller --scores totals.
which-scores = Skriv 1 for poengene i hver runde eller 2 for løpende summer. Alt annet avbryter.
save-sheet = Lagre det? (ja/nei)
is-a-sheet = { $file } ser ut som et helt poengark, med navn eller summer. Hent det inn med «kort import», med navnene i første rad. Hvis hver linje virkelig er en runde, legger du til --from 1.
keep-needs-table = --keep velger mellom bordets og filens versjon av et spill, så oppgi bordet med --table.

## Settling up

settle-hint = «kort settle --game { $number }» viser hvem som betaler hvem.
settled-all = Dette er alle spillene som ikke er gjort opp. Med --tonight, --week, --since og --games blir de færre.
record-hint = Legg til --record i samme kommando for å registrere oppgjøret, så ingen betaler to ganger.
will-record = Når dette er registrert, kommer spillene ikke med i noe senere oppgjør.
record-unsure = Det er uvisst om oppgjøret ble registrert. «kort settle» viser det når serveren svarer, og ingen spill gjøres opp to ganger.
record-stale = Kjør kommandoen igjen for å se de nye tallene.
settlement-recorded = Registrert som oppgjør { $number }.
settlement-heading = Oppgjør { $number }, registrert { $day }
still-unpaid = Igjen å betale fra oppgjør { $number }, registrert { $day }:
no-settlements = Ingen oppgjør er registrert. «kort settle --record» registrerer et.
no-such-settlement = Bordet har ikke noe oppgjør { $number }. «kort settle list» viser numrene.
tick-hint = Kryss av en betaling når den er gjort, for eksempel «kort settle paid { $from } { $to }».
ticked = Betalt, i oppgjør { $number }: { $payment }
unticked = Ikke betalt, i oppgjør { $number }: { $payment }
no-such-payment = Ingen registrert betaling fra «{ $word }» passer. Skriv navnene helt ut, som i «kort settle list». Det som ikke er registrert ennå, trenger først «kort settle --record».
which-payment = Flere betalinger passer, så ingenting ble endret. Oppgi hvilken:
will-reopen = Dette åpner oppgjør { $number } igjen ({ $games }). Spillene skal da gjøres opp på nytt, med fradrag for det som er krysset av.
reopened = Oppgjør { $number } er åpnet igjen. «kort settle» viser hva som skal betales nå.
household = { $player } betaler og får betalt for { $players }.
no-households = Alle gjør opp for seg selv. Med «kort settle household Kari Ola» gjør Kari opp for Ola.
household-of-one = Oppgi den som betaler, og så de andre i husstanden. --clear løser opp en husstand.
in-no-household = «{ $word }» er ikke med i noen husstand. «kort settle household» viser dem.

## The bin

will-bin-game = Dette legger { $game }, med { $count ->
    [one] 1 runde
   *[other] { $count } runder
  }, i papirkurven i { $days } dager.
game-binned = Nå ligger { $game } i papirkurven. «kort bin restore { $number }» henter det tilbake, innen { $days } dager.
will-delete-game = { $count ->
    [one] Dette sletter { $game }, med 1 runde, for godt.
   *[other] Dette sletter { $game }, med { $count } runder, for godt.
  }
game-deleted = Nå er { $game } slettet for godt.
game-restored = Nå er { $game } tilbake. «kort use { $number }» går dit.
game-in-bin = Spill { $number } ligger i papirkurven. «kort bin restore { $number }» henter det tilbake.
game-not-in-bin = Det er ikke noe spill { $number } i papirkurven. «kort bin» viser hva som ligger der.
will-bin-table = Dette legger bordet { $table } med { $count } spill i papirkurven i { $days } dager. Lenkene virker ikke så lenge det ligger der.
table-binned = Bordet { $table } ligger i papirkurven. «kort bin restore table» henter det tilbake, innen { $days } dager.
will-delete-table = Dette sletter bordet { $table } med { $count } spill for godt. «kort export» lagrer en kopi.
will-delete-binned-table = Dette sletter bordet { $table }, som ligger i papirkurven, og alle spillene for godt.
table-deleted = Bordet { $table } er slettet for godt.
table-restored = Bordet { $table } er tilbake, og lenkene virker igjen.
restore-table-hint = «kort bin restore table --table { $table }» henter bordet tilbake fra papirkurven.
table-not-in-bin = Bordet { $table } ligger ikke i papirkurven, så ingenting ble slettet.
no-binned-table = kort kjenner ikke til noe bord i papirkurven. Har du spillelenken til et, bruk den først med «kort join».
unjoin-hint = «kort bin unjoin { $from }» gjør dem til to spillere igjen, innen { $days } dager.
unjoined = { $from } og { $to } er to spillere igjen.
no-such-join = «{ $word }» passer ikke på noen sammenslåing, eller på flere. «kort bin» viser dem som kan angres.
bin-is-empty = Papirkurven er tom. Det som slettes, ligger der i { $days } dager.
binned-game = Til { $day }: { $game }, spilt { $played }, { $count ->
    [one] 1 runde
   *[other] { $count } runder
  }
binned-join = Til { $day }: { $from }, som ble slått sammen med { $to }
binned-table = Senest til { $day }: bordet { $table }

## Watching

reconnecting = Forbindelsen er brutt. Prøver igjen; Ctrl-C avbryter.
reconnected = Tilkoblet igjen.
a-game-was-deleted = Et spill ble slettet.

## Record files and the prompt

the-input = inndata
line = linje { $line }
part-of-line = kommando { $part } på linje { $line }
failed-at = Stoppet på linje { $line } i { $file }: { $text }
not-text = Kan ikke lese linje { $line } i { $file }: det er ikke ren tekst i en kjent tegnkoding. Lagre som UTF-8-tekst.
recorded-nothing = Ingenting er registrert.
nothing-this-time = Ingenting ble registrert denne gangen.
recorded-before = Alt før { $place } er registrert. Derfra og utover er ingenting registrert.
recorded-perhaps = Alt før { $place } er registrert, og ingenting etter. Akkurat den kommandoen er usikker, så la den stå: den telles bare én gang.
recorded-perhaps-first = Ingenting etter { $place } er registrert. Akkurat den kommandoen er usikker, så la den stå: den telles bare én gang.
run-again = Kjør alt på nytt når det er ordnet. Det som allerede er registrert, hoppes over.
or-from = Med --from { $from } kan du fortsette derfra på hvilken som helst maskin.
going-on = Fortsetter fra { $place }. Det som står foran, ble registrert tidligere.
game-moved = Et tidligere forsøk med { $file } stoppet på { $place }, og spillet er endret siden.
file-changed = Et tidligere forsøk med { $file } stoppet på { $place }, og linjene som ble registrert, er endret siden.
say-where = «kort log» viser hva som er registrert. Oppgi linjen å fortsette fra, for eksempel --from { $from }; --from 1 registrerer alt.
from-is-past = Det finnes ingen kommando på eller etter --from { $from }.
file-repeats = { $file } er allerede registrert ved dette bordet.
file-start-repeats = Starten av { $file } er allerede registrert ved dette bordet. --from { $from } registrerer bare resten.
recorded-all = Utførte { $count ->
    [one] 1 kommando
   *[other] { $count } kommandoer
  } fra { $file }.
prompt-welcome = Tab fyller ut, «hjelp» viser kommandoer og kortformer, og Ctrl-D lukker.
stopped-at = Stoppet på kommando { $number } av { $total } på linjen. Bare de foran ble utført.
other-game = Linjen gjaldt det forrige spillet, så den ble ikke registrert.
type-next = Skriv deretter for eksempel:
welcome =
    Ingen spill ennå. Når en server kjører («kortbord»), kan du skrive:
    {"  "}kort new komet Anna Bo Cia    starter et spill
    {"  "}kort join LENKE               setter deg ved noens bord
    {"  "}kort rules                    lærer bort spillene
    {"  "}kort --help                   viser kommandoene
watch-leaves = Ctrl-C avbryter dette og lukker kort.
leave-or-finish = Vil du lukke kort og la spillet stå (1), eller avslutte spillet (2)?
sending = Sender
checking = Dommeren kontrollerer hver registrering
no-prompt = Det går ikke an å skrive kommandoer direkte i denne terminalen: { $why }. Kjør «kort record» med en fil i stedet.

## Headings and cells

place = #
player = Spiller
players = Spillere
rank = { $rank }
star = Stjerne
last-change = Runde { $deal }
role-ahead = leder
role-won = vant
role-dealer = giver
last-played = Spilte sist
as-guest = { $player } (gjest)
why-hint = Med --why vises grunnene.
has-left = { $player } (har gått)
deal = Runde
deals = Runder
dealer = Giver
amended = (rettet)
inserted = (lagt til i ettertid)
restated = (annen giver eller spillere)
struck = (strøket)
struck-before = Strøket, før runde { $deal }:
put-back = For å sette den tilbake: { $command }
overruled = (registrert likevel)
game = Spill
games = Spill
started = Startet
won-by = Vinner
unfinished = (ikke avsluttet)
nobody = (ingen)
wins = Seire
table = Bord
server = Server
key = Nøkkel
key-plays = spille
key-watches = se på
key-for-game = { $access }, ett spill
time = Tid
entry = Registrering
undone = { $entry }  (angret)
note = Notat
left-out = (teller ikke)
star-share = Fra stjernen
already-paid = Allerede betalt
in-all = I alt
sum = Sum
against = Mot
ahead = Foran
level = Likt
behind = Bak
