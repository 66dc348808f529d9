## Reading a command

usage-unknown = ”{ $word }” betyder inget här.
usage-misspelt = ”{ $word }” betyder inget här. Menade du { $meant }?
usage-choice = ”{ $word }” är inte något av { $choices }.
usage-value = ”{ $word }” går inte att använda som { $argument }.
usage-missing = Kommandot saknar { $argument }.
usage-conflict = { $argument } och { $other } kan inte användas ihop.
usage-not-text = Kommandot är inte giltig UTF-8. Kontrollera terminalens teckenkodning.
usage-incomplete = Kommandot är inte komplett.
see-help = Lägg till --help för att se val och exempel.
open-quote = Ett citattecken avslutas aldrig: { $text }
control-code = Raden innehåller en styrkod, till exempel en färgkod från en terminal. Ta bort den, eller skriv om raden.
given-twice = { $word } anges två gånger.
ambiguous = ”{ $word }” passar flera spelare: { $choices }. Skriv mer av namnet.
name-or-card = ”{ $word }” kan vara { $player } eller ett kort. Skriv mer av namnet, eller stava kortet på annat sätt.
not-a-line = ”{ $word }” är varken en spelare eller ett kommando som går att använda här. En kommentar börjar med #.
counts-in-order = Ange ett tal var för { $players }, i den ordningen. Du angav { $count }.
not-a-count = ”{ $word }” är inte ett antal kort. Skriv till exempel Anna=3.
not-a-stake-size = ”{ $word }” är inte en insats. Skriv till exempel AD=5.
needs-two-cards = Ange precis två kort.
no-players = Ange spelarna, medsols från den första givaren.
read-as-king = ”{ $word }” lästes som ruter kung. Skriv klöver dam som QC eller ”klöver dam”.

## The server and the files

not-an-address = ”{ $word }” är ingen serveradress. Skriv till exempel http://192.168.1.5:8080.
no-server = Ingen server svarar på { $server }: { $why }.
start-a-server = Starta en med ”kortbord” (”kortbord --lan” släpper in telefoner), eller ange en annan med --server eller KORT_SERVER.
connection-lost = Svaret från { $server } kom aldrig fram: { $why }.
not-kortbord = Det som svarade på { $server } ser inte ut som Kortbord ({ $why }). Kontrollera adressen, och att ”kortbord” är igång.
cannot-read = Kan inte läsa { $path }: { $why }.
cannot-write = Kan inte skriva till { $path }: { $why }.
file-too-large = { $path } är över { $most } MiB, vilket är för stort. Är det rätt fil?
no-home = Det finns ingen hemmapp att spara nycklarna i. Ange en mapp i KORT_HOME.
damaged-memory = Filen lämnades orörd. Laga den, eller flytta undan den för att börja om.

## Entries

try-again = Det är okänt om detta fördes in. Ge samma kommando igen när servern svarar: det räknas en gång.
had-landed = Detta fördes in vid ett tidigare försök, och lades inte till igen.
already-counted = Giv { $deal } tog slut av sig själv och är redan räknad. För en ny giv, ge först ”kort deal”. För att ändra denna, lägg till --amend { $deal }.
can-overrule = Det gör ni genom att ge kommandot igen med --overrule.
run-not-recorded = Inget av dessa namn fördes in.
dry-run = Provkörning: inget förs in.
no-dry-run = Det här kommandot kan inte provköras, så det utfördes inte. Bara det som förs in i ett parti kan provas.
dry-run-ends = Provkörningen slutar här. Efter andra poster kan den inte prova att ångra eller rätta, och inte fler än { $most } händelser.

## Games

game-title = parti { $number } ({ $kind }: { $players })
game-heading = Parti { $number }: { $kind }, { $progress }
deal-of = giv { $deal } av { $total }
deal-number = giv { $deal }
finished-after = { $count ->
    [one] slut efter 1 giv
   *[other] slut efter { $count } givar
  }
seats = Medsols: { $players }
dealt-by = Givare: { $player }
hands = Kort på hand: { $hands }
undo-takes = ”undo” tar tillbaka: { $entry }
no-game = Bordet har inget parti än. Starta ett, till exempel ”kort new komet Anna Bo Cia”.
no-such-game = Bordet har inget parti ”{ $word }”. ”kort games” visar deras nummer.
now-on-newest = Nu gäller bordets senaste parti, { $game }.
game-chosen = Nu gäller { $game }. ”kort use” går tillbaka till det senaste.
chosen-is-gone = Det valda partiet kan vara raderat. ”kort use” går tillbaka till det senaste.
will-delete-game = { $count ->
    [one] Detta raderar { $game }, med 1 giv, för gott.
   *[other] Detta raderar { $game }, med { $count } givar, för gott.
  }
game-deleted = Raderade { $game }.
renamed = { $from } heter nu { $to }, i { $count ->
    [one] 1 parti.
   *[other] { $count } partier.
  }
no-deals-yet = Ingen giv är färdigspelad vid det här bordet än.

## Tables

no-table = kort känner inte till något bord på { $server }. Starta ett parti, till exempel ”kort new komet Anna Bo Cia”, eller använd ”kort join LÄNK”.
no-such-table = ”{ $word }” pekar inte ut ett bord. ”kort tables” visar deras nummer.
table-made = Skapade ett nytt bord på { $server }. ”kort link” släpper in andra.
now-at-table = Nu gäller bordet { $table }, på { $server }.
now-watching = Nu tittar du på bordet { $table }, på { $server }. Den här nyckeln kan inte föra in något.
other-server-named = KORT_SERVER eller --server anger { $server }. Om det inte är samma server, utelämna den för att nå det här bordet.
table-renamed = Bordet heter nu { $table }.
key-is-dead = Bordet { $table } har fått nya nycklar, eller är borta. Använd ”kort join LÄNK” med en ny länk, eller ”kort table new”.
needs-operator = Den här servern skapar bara bord åt sin operatör. Lägg operatörens nyckel i KORT_OPERATOR_KEY.
keep-this-link = Nyckeln kunde inte sparas. Behåll den här länken, och ge den till ”kort join”: { $link }
will-replace-keys = Detta ger bordet { $table } nya nycklar. Alla länkar och telefoner med de gamla stängs ute.
keys-replaced = Bordet har nya nycklar. ”kort link” visar de nya länkarna.
will-forget-table = Detta kastar din nyckel till bordet { $table }. Bordet finns kvar, men du behöver en länk för att komma in igen.
table-forgotten = Glömde bordet { $table }.
will-delete-table = Detta raderar bordet { $table } med { $count ->
    [one] 1 parti
   *[other] { $count } partier
  } för gott. ”kort export” sparar en kopia.
table-deleted = Raderade bordet { $table }.
go-on = Fortsätta? (ja/nej)
needs-yes = Inget ändrades. Lägg till --yes för att fortsätta.
left-alone = Inget ändrades.
link-play = För att spela:
link-watch = För att titta:
code-is-play = Koden är länken för att spela. ”kort link --watch” visar den andra.
needs-lan = Telefoner når inte den här adressen. Starta servern med ”kortbord --lan”, och fråga igen.
not-a-link = Det där är ingen länk till ett bord. En sådan ser ut som http://VÄRD:PORT/#key=NYCKEL; sätt den inom citattecken så att skalet behåller hela.
exported = Sparade bordet { $table } i { $path }.
imported = Importerade { $path } som ett nytt bord, med nya nycklar.
not-imported = Inget ur { $path } importerades.

## Watching

reconnecting = Anslutningen bröts. Försöker igen; Ctrl-C avbryter.
reconnected = Ansluten igen.
a-game-was-deleted = Ett parti raderades.

## Record files and the prompt

the-input = indata
line = rad { $line }
part-of-line = kommando { $part } på rad { $line }
failed-at = Stannade på rad { $line } i { $file }: { $text }
not-text = Kan inte läsa rad { $line } i { $file }: det är inte ren text, eller så blandas två teckenkodningar. Spara som UTF-8-text.
recorded-nothing = Inget har förts in.
nothing-this-time = Inget fördes in den här gången.
recorded-before = Allt före { $place } är infört. Därifrån och framåt är inget infört.
recorded-perhaps = Allt före { $place } är infört, och inget efter. Just den kan vara införd eller inte, så låt den stå: den räknas en gång.
recorded-perhaps-first = Inget efter { $place } är infört. Just den kan vara införd eller inte, så låt den stå: den räknas en gång.
run-again = När det är ordnat, kör alltihop igen: kort hoppar över det som är infört.
or-from = --from { $from } börjar också där, från vilken dator som helst.
going-on = Fortsätter från { $place }. Det som står före fördes in tidigare.
game-moved = Ett tidigare försök med { $file } stannade på { $place }, och partiet har ändrats sedan dess.
file-changed = Ett tidigare försök med { $file } stannade på { $place }, och raderna som fördes in har ändrats sedan dess.
say-where = ”kort log” visar vad som är infört. Ange raden att fortsätta från, till exempel --from { $from }; --from 1 för in allt.
from-is-past = Det finns inget kommando på eller efter --from { $from }.
recorded-all = Utförde { $count ->
    [one] 1 kommando
   *[other] { $count } kommandon
  } från { $file }.
prompt-welcome = Tab fyller i, ”help” visar kortformerna och Ctrl-D avslutar.
stopped-at = Stannade på kommando { $number } av { $total } på raden. Bara de före utfördes.
other-game = Raden skrevs för partiet innan, så den fördes inte in.
no-prompt = Prompten fungerar inte i den här terminalen: { $why }. Ge ”kort record” en fil i stället.

## Headings and cells

place = #
player = Spelare
players = Spelare
star = Stjärna
has-left = { $player } (har gått)
deal = Giv
deals = Givar
dealer = Givare
amended = (rättad)
overruled = (bordets ord)
game = Spel
games = Partier
started = Startat
won-by = Vinnare
unfinished = (pågår)
wins = Vinster
table = Bord
server = Server
key = Nyckel
key-plays = spela
key-watches = titta
time = Tid
entry = Post
undone = { $entry }  (ångrad)
