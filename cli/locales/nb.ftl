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
open-quote = Et anførselstegn blir aldri avsluttet: { $text }
control-code = Linjen inneholder en kontrollkode, for eksempel en fargekode fra en terminal. Fjern den, eller skriv linjen på nytt.
given-twice = { $word } er oppgitt to ganger.
ambiguous = «{ $word }» passer flere spillere: { $choices }. Skriv mer av navnet.
name-or-card = «{ $word }» kan være { $player } eller et kort. Skriv mer av navnet, eller stav kortet på en annen måte.
not-a-line = «{ $word }» er verken en spiller eller en kommando som kan brukes her. En kommentar begynner med #.
counts-in-order = Oppgi ett tall hver for { $players }, i den rekkefølgen. Du oppga { $count }.
not-a-count = «{ $word }» er ikke et antall kort. Skriv for eksempel Anna=3.
not-a-stake-size = «{ $word }» er ikke en innsats. Skriv for eksempel AD=5.
needs-two-cards = Oppgi nøyaktig to kort.
no-players = Oppgi spillerne, med klokka fra den første giveren.
read-as-king = «{ $word }» ble lest som ruter konge. Skriv kløver dame som QC eller «kløver dame».

## The server and the files

not-an-address = «{ $word }» er ingen serveradresse. Skriv for eksempel http://192.168.1.5:8080.
no-server = Ingen server svarer på { $server }: { $why }.
start-a-server = Start en med «kortbord» («kortbord --lan» slipper inn telefoner), eller oppgi en annen med --server eller KORT_SERVER.
connection-lost = Svaret fra { $server } kom aldri fram: { $why }.
not-kortbord = Det som svarte på { $server }, ser ikke ut som Kortbord ({ $why }). Sjekk adressen, og at «kortbord» kjører.
cannot-read = Kan ikke lese { $path }: { $why }.
cannot-write = Kan ikke skrive til { $path }: { $why }.
file-too-large = { $path } er over { $most } MiB, og det er for stort. Er det riktig fil?
no-home = Det finnes ingen hjemmemappe å lagre nøklene i. Oppgi en mappe i KORT_HOME.
damaged-memory = Filen ble ikke rørt. Reparer den, eller flytt den bort for å begynne på nytt.

## Entries

try-again = Det er ukjent om dette ble ført inn. Gi samme kommando igjen når serveren svarer: det telles én gang.
had-landed = Dette ble ført inn ved et tidligere forsøk, og ble ikke lagt til igjen.
already-counted = Runde { $deal } tok slutt av seg selv og er allerede telt. For en ny runde, gi først «kort deal». For å endre denne, legg til --amend { $deal }.
can-overrule = Det gjør dere ved å gi kommandoen igjen med --overrule.
run-not-recorded = Ingen av disse navnene ble ført inn.
dry-run = Prøvekjøring: ingenting føres inn.
no-dry-run = Denne kommandoen kan ikke prøvekjøres, så den ble ikke utført. Bare det som føres inn i et spill, kan prøves.
dry-run-ends = Prøvekjøringen slutter her. Etter andre oppføringer kan den ikke prøve å angre eller rette, og ikke flere enn { $most } hendelser.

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
undo-takes = «undo» tar tilbake: { $entry }
no-game = Bordet har ikke noe spill ennå. Start et, for eksempel «kort new svarteper Ola Kari».
no-such-game = Bordet har ikke noe spill «{ $word }». «kort games» viser numrene.
now-on-newest = Nå gjelder bordets nyeste spill, { $game }.
game-chosen = Nå gjelder { $game }. «kort use» går tilbake til det nyeste.
chosen-is-gone = Det valgte spillet kan være slettet. «kort use» går tilbake til det nyeste.
will-delete-game = { $count ->
    [one] Dette sletter { $game }, med 1 runde, for godt.
   *[other] Dette sletter { $game }, med { $count } runder, for godt.
  }
game-deleted = Slettet { $game }.
renamed = { $from } heter nå { $to }, i { $count } spill.
no-deals-yet = Ingen runde er ferdigspilt ved dette bordet ennå.

## Tables

no-table = kort kjenner ikke til noe bord på { $server }. Start et spill, for eksempel «kort new svarteper Ola Kari», eller bruk «kort join LENKE».
no-such-table = «{ $word }» peker ikke ut ett bord. «kort tables» viser numrene.
table-made = Laget et nytt bord på { $server }. «kort link» slipper inn andre.
now-at-table = Nå gjelder bordet { $table }, på { $server }.
now-watching = Nå ser du på bordet { $table }, på { $server }. Denne nøkkelen kan ikke føre inn noe.
other-server-named = KORT_SERVER eller --server oppgir { $server }. Hvis det ikke er samme server, utelat den for å nå dette bordet.
table-renamed = Bordet heter nå { $table }.
key-is-dead = Bordet { $table } har fått nye nøkler, eller er borte. Bruk «kort join LENKE» med en ny lenke, eller «kort table new».
needs-operator = Denne serveren lager bare bord for operatøren. Legg operatørnøkkelen i KORT_OPERATOR_KEY.
keep-this-link = Nøkkelen kunne ikke lagres. Ta vare på denne lenken, og gi den til «kort join»: { $link }
will-replace-keys = Dette gir bordet { $table } nye nøkler. Alle lenker og telefoner med de gamle stenges ute.
keys-replaced = Bordet har nye nøkler. «kort link» viser de nye lenkene.
will-forget-table = Dette kaster nøkkelen din til bordet { $table }. Bordet blir stående, men du trenger en lenke for å komme inn igjen.
table-forgotten = Glemte bordet { $table }.
will-delete-table = Dette sletter bordet { $table } med { $count } spill for godt. «kort export» lagrer en kopi.
table-deleted = Slettet bordet { $table }.
go-on = Fortsette? (ja/nei)
needs-yes = Ingenting ble endret. Legg til --yes for å fortsette.
left-alone = Ingenting ble endret.
link-play = For å spille:
link-watch = For å se på:
code-is-play = Koden er lenken for å spille. «kort link --watch» viser den andre.
needs-lan = Telefoner når ikke denne adressen. Start serveren med «kortbord --lan», og spør igjen.
not-a-link = Det er ingen lenke til et bord. En slik ser ut som http://VERT:PORT/#key=NØKKEL; sett den i anførselstegn så skallet beholder hele.
exported = Lagret bordet { $table } i { $path }.
imported = Importerte { $path } som et nytt bord, med nye nøkler.
not-imported = Ingenting fra { $path } ble importert.

## Watching

reconnecting = Forbindelsen er brutt. Prøver igjen; Ctrl-C avbryter.
reconnected = Tilkoblet igjen.
a-game-was-deleted = Et spill ble slettet.

## Record files and the prompt

the-input = inndata
line = linje { $line }
part-of-line = kommando { $part } på linje { $line }
failed-at = Stoppet på linje { $line } i { $file }: { $text }
not-text = Kan ikke lese linje { $line } i { $file }: det er ikke ren tekst, eller to tegnkodinger er blandet. Lagre som UTF-8-tekst.
recorded-nothing = Ingenting er ført inn.
nothing-this-time = Ingenting ble ført inn denne gangen.
recorded-before = Alt før { $place } er ført inn. Derfra og utover er ingenting ført inn.
recorded-perhaps = Alt før { $place } er ført inn, og ingenting etter. Akkurat den kan være ført inn eller ikke, så la den stå: den telles én gang.
recorded-perhaps-first = Ingenting etter { $place } er ført inn. Akkurat den kan være ført inn eller ikke, så la den stå: den telles én gang.
run-again = Når det er ordnet, kjør alt på nytt: kort hopper over det som er ført inn.
or-from = --from { $from } begynner også der, fra hvilken som helst maskin.
going-on = Fortsetter fra { $place }. Det som står foran, ble ført inn tidligere.
game-moved = Et tidligere forsøk med { $file } stoppet på { $place }, og spillet er endret siden.
file-changed = Et tidligere forsøk med { $file } stoppet på { $place }, og linjene som ble ført inn, er endret siden.
say-where = «kort log» viser hva som er ført inn. Oppgi linjen å fortsette fra, for eksempel --from { $from }; --from 1 fører inn alt.
from-is-past = Det finnes ingen kommando på eller etter --from { $from }.
recorded-all = Utførte { $count ->
    [one] 1 kommando
   *[other] { $count } kommandoer
  } fra { $file }.
prompt-welcome = Tab fyller ut, «help» viser kortformene og Ctrl-D avslutter.
stopped-at = Stoppet på kommando { $number } av { $total } på linjen. Bare de foran ble utført.
other-game = Linjen ble skrevet for spillet før, så den ble ikke ført inn.
no-prompt = Ledeteksten virker ikke i denne terminalen: { $why }. Gi «kort record» en fil i stedet.

## Headings and cells

place = #
player = Spiller
players = Spillere
star = Stjerne
has-left = { $player } (har gått)
deal = Runde
deals = Runder
dealer = Giver
amended = (rettet)
overruled = (bordets ord)
game = Spill
games = Spill
started = Startet
won-by = Vinner
unfinished = (pågår)
wins = Seire
table = Bord
server = Server
key = Nøkkel
key-plays = spille
key-watches = se på
time = Tid
entry = Oppføring
undone = { $entry }  (angret)
