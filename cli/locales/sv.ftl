## Reading a command

usage-unknown = ”{ $word }” betyder inget här.
usage-misspelt = ”{ $word }” betyder inget här. Menade du { $meant }?
usage-choice = ”{ $word }” är inte något av { $choices }.
usage-value = ”{ $word }” går inte att använda som { $argument }.
usage-missing = Kommandot saknar { $argument }.
usage-conflict = { $argument } och { $other } kan inte användas ihop.
usage-not-text = Kommandot är inte giltig UTF-8. Kontrollera terminalens teckenkodning.
usage-incomplete = Kommandot är inte komplett.
see-help = Lägg till --help för att se flaggor och exempel.
given-twice = { $word } anges två gånger.
not-a-stake-size = ”{ $word }” är inte en insats. Skriv till exempel E=5.
needs-two-cards = Ange precis två kort.
no-players = Ange spelarna, medsols från den första givaren.
two-lists = Namnen kan läsas på två sätt. Skriv något av dessa: { $grouped }, eller { $apart }.
stray-name = ”{ $word }” kan höra till flaggan före. Sätt flaggans värde inom citattecken, och skriv spelarna i en följd.
unused-option = { $option } skulle inte ha någon verkan här, så inget gjordes. Ta bort den.
unused-settle-options = De flaggorna hör till bara ”kort settle” och skulle inte ha någon verkan här, så inget gjordes. Ta bort dem.
read-as-king = ”{ $word }” lästes som ruter kung. Menar du klöver dam, skriv ”klöver dam” eller ♣D.

## The server and the files

not-an-address = ”{ $word }” är ingen serveradress. Skriv till exempel http://192.168.1.5:8080.
no-server = Ingen server svarar på { $server }: { $why }.
start-a-server = Starta en med ”kortbord” (”kortbord --lan” släpper in telefoner), eller ange en annan med --server eller KORT_SERVER.
connection-lost = Svaret från { $server } kom aldrig fram: { $why }.
not-kortbord = Det som svarade på { $server } ser inte ut som Kortbord ({ $why }). Kontrollera adressen, och att ”kortbord” är igång.
redirected = { $server } skickar kort vidare till { $to }, och kort tar inte med någon nyckel dit. Om Kortbord har flyttat dit anger du adressen med --server, eller kör ”kort join” med en ny länk.
cannot-read = Kan inte läsa { $path }: { $why }.
cannot-write = Kan inte skriva till { $path }: { $why }.
file-too-large = { $path } är för stor: över { $most } MiB. Är det rätt fil?
no-home = Det finns ingen hemmapp att spara nycklarna i. Ange en mapp i KORT_HOME.
damaged-memory = Filen är orörd. Rätta den, eller flytta undan den för att börja om.

## Entries

try-again = Det går inte att veta om detta fördes in. Kör samma kommando igen när servern svarar, så räknas det bara en gång.
had-landed = Detta fördes in redan vid ett tidigare försök och räknas bara en gång.
already-counted = Giv { $deal } är redan räknad. Börja nästa med ”kort deal”, eller rätta den här genom att lägga till --amend { $deal }.
can-overrule = Kör i så fall kommandot igen med --overrule.
or-overrule = Eller kör kommandot igen med --overrule, om ni är säkra.
suggestions = { $count ->
    [one] Om det är det här kortet, för in raden och sedan restkorten igen:
   *[other] Om det är något av de här korten, för in den raden och sedan restkorten igen:
  }
record-anyway = Föra in den ändå? (ja/nej)
record-it = Ska det föras in? (ja/nej)
just-entered = Någon annan har just fört in samma resultat, som giv { $deal }.
redo-hint = ”återställ” gör om det.
who-dealt = Vilka gav egentligen, från och med giv { $deal }?
dealers-rotate = rotate: { $players } (given gick runt bordet)
dealers-keep = keep:   { $players } (som det är infört)
which-dealers = Skriv rotate eller keep. Bara Retur ger { $default }, och allt annat avbryter.
dealers-taken = Använder { $taken }. Om det är fel, skriv ”ångra” och ge kommandot igen med --dealers { $other }.
dealers-tried = Provar { $taken }. Lägg till --dealers { $other } för det andra.
run-not-recorded = Inget på raden fördes in.
dry-run = Provkörning: inget förs in.
no-dry-run = Det här kommandot kan inte provköras, så det utfördes inte. Bara det som förs in i ett parti kan provas.
dry-run-ends = Provkörningen slutar här. Det går inte att prova ”ångra”, ”återställ” eller ”join” ihop med andra noteringar, och högst { $most } noteringar kan provas.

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
undo-takes = ”ångra” tar tillbaka: { $entry }
redo-brings = ”återställ” gör om: { $entry }
rules-kept = Husregler som följer med från parti { $number }: { $options }. Med --default-rules börjar partiet utan dem.
rules-were = Parti { $number } hade de här husreglerna: { $options }.
keep-rules = Behålla dem? (ja/nej)
rules-not-kept = Inte behållet från parti { $number }: { $options }. Ange dem igen för att behålla dem, eller --default-rules för att slippa den här raden.
left-open = Ett tidigare parti är inte avslutat och saknar vinnare: { $game }. Avsluta det med ”kort finish --game { $number }”.
no-game = Bordet har inget parti än. Starta ett, till exempel ”kort new komet Anna Bo Cia”.
no-such-game = Bordet har inget parti ”{ $word }”. Numren står i ”kort games”.
now-on-newest = Nu gäller bordets senaste parti, { $game }.
now-on = Nu på { $game }.
game-guessed = kort har inget eget parti här, och tar { $game }. ”kort games” och ”kort use” väljer ett annat.
other-is-on = Ett annat parti pågår: { $game }. ”kort use { $number }” går dit.
will-join = { $to } är en annan spelare vid det här bordet. Det här gör { $from } och { $to } till samma spelare i alla partier.
game-chosen = Nu gäller { $game }. ”kort use” går tillbaka till det senaste.
chosen-is-gone = Det valda partiet kan vara raderat. ”kort use” går tillbaka till det senaste.
renamed = { $from } heter nu { $to }, i { $count ->
    [one] 1 parti.
   *[other] { $count } partier.
  }
also-on = Ett annat parti pågår också: { $game }. De som spelar det stannar kvar i det med ”kort use { $number }”, och ”kort finish --game { $number }” avslutar det.
played-on = Spelat { $day }.
noted = Anteckning: { $note }
does-not-count = Partiet räknas varken i ställningen eller när ni gör upp. ”kort game --count” tar med det igen.
watched-is-gone = Partiet som följdes har tagits bort. ”kort use” går tillbaka till det senaste.
guest-hidden = { $player } är gäst: syns inte i ställningen eller bland namnförslagen, men är med när ni gör upp.
guest-shown = { $player } är med i ställningen igen.
guests-hidden = Gäster, som får en plats med --guests: { $players }
is-guest = Gäst, och syns inte i ställningen.
win-rate = Vann { $wins } av { $count } avslutade, alltså { $rate } %.
none-finished = Inget parti är avslutat än.

## Tables

no-table = kort känner inte till något bord på { $server }. Starta ett parti, till exempel ”kort new komet Anna Bo Cia”, eller använd ”kort join LÄNK”.
no-such-table = ”{ $word }” passar inte in på något bord, eller på flera. Numren står i ”kort tables”.
table-made = Ett nytt bord har skapats på { $server }. Bjud in andra med ”kort link”.
now-at-table = Nu gäller bordet { $table }, på { $server }.
now-watching = Nu tittar du på bordet { $table }, på { $server }. Med den här nyckeln går det inte att föra in något.
other-server-named = KORT_SERVER eller --server anger { $server }. Är det en annan server måste du ta bort inställningen för att nå bordet.
table-renamed = Bordet heter nu { $table }.
key-is-dead = Bordet { $table } har fått nya nycklar, eller är borta. Använd ”kort join LÄNK” med en ny länk, eller ”kort table new”.
needs-operator = På den här servern krävs driftnyckeln för att skapa bord. Ange den i KORT_OPERATOR_KEY.
keep-this-link = Nyckeln kunde inte sparas. Spara den här länken och använd den med ”kort join”: { $link }
will-replace-keys = Bordet { $table } får nya nycklar. De gamla länkarna slutar fungera, även på telefoner som redan är med.
keys-unsure = Det går inte att veta om nycklarna byttes ut. Nästa kommando vid det här bordet slutför bytet och hämtar de nya.
keys-replaced = Bordet har nya nycklar. ”kort link” visar de nya länkarna.
will-forget-table = Din nyckel till bordet { $table } tas bort. Bordet finns kvar, men du behöver en länk för att komma in igen.
table-forgotten = Bordet { $table } är borttaget ur din lista.
go-on = Vill du fortsätta? (ja/nej)
needs-yes = Inget ändrades. Lägg till --yes för att fortsätta.
left-alone = Inget ändrades.
link-play = För att spela:
link-watch = För att titta:
code-is-play = QR-koden är länken för att spela. Lägg till --watch för den andra.
links-open-table = Det här öppnar hela bordet. ”kort link --game N” ger länkar till ett enda parti.
links-open-game = Det här öppnar bara { $game }, och de partier som följer när ni spelar samma igen.
game-only = Din länk öppnar bara ett parti, och de som följer när ni spelar samma igen. För andra partier, ställningen över tid, att göra upp, länkar, namnbyten, export och radering behövs bordets egen länk.
game-only-hint = ”kort join LÄNK” tar emot bordets egen länk. Med den här fungerar ”kort new” bara utan namn. ”kort table new” skapar ett eget bord.
game-out-of-reach = Din länk öppnar bara ett parti och de som följer, och kort hittar inget parti ”{ $word }” bland dem. Numren står i ”kort games”.
television-how = På en tv: öppna { $address } och skriv ”kort tv” följt av koden som visas.
on-television = Bordet visas strax på tv:n. Där går det bara att titta.
needs-lan = Telefoner når inte den här adressen. Starta servern med ”kortbord --lan” och försök igen.
not-a-link = Det är ingen länk till ett bord. En länk ser ut så här: http://VÄRD:PORT/#key=NYCKEL. Sätt den inom citattecken, så att hela kommer med.
exported = Bordet { $table } är sparat i { $path }.
imported = { $path } är nu ett nytt bord, med nya nycklar.
not-imported = Inget ur { $path } importerades.
choose-copy = Välj genom att köra samma kommando med --keep file eller --keep table.
paste-cells = Klistra in cellerna, med spelarnas namn. Tryck sedan Ctrl-D på en ny rad.
for-other-file = --keep gäller en exporterad fil, och --scores, --title, --wins och --date gäller ett kalkylblad. Utelämna det som inte passar.
say-scores = Kör samma kommando med --scores per_deal eller --scores totals.
which-scores = Skriv 1 för varje givs poäng eller 2 för löpande summor. Allt annat avbryter.
save-sheet = Spara det? (ja/nej)
is-a-sheet = { $file } ser ut som ett helt protokoll, med namn eller summor. Hämta in det med ”kort import”, med namnen på första raden. Om varje rad verkligen är en giv lägger du till --from 1.
keep-needs-table = --keep väljer mellan bordets och filens version av ett parti, så ange bordet med --table.

## Settling up

settle-hint = ”kort settle --game { $number }” visar vem som betalar vem.
settled-all = Det här är alla partier som inte är uppgjorda. Med --tonight, --week, --since och --games blir de färre.
record-hint = Lägg till --record i samma kommando för att föra in uppgörelsen, så att ingen betalar två gånger.
will-record = När det här är infört kommer partierna inte med i någon senare uppgörelse.
record-unsure = Det går inte att veta om uppgörelsen fördes in. ”kort settle” visar det när servern svarar, och inget parti görs upp två gånger.
record-stale = Kör kommandot igen för att se de nya siffrorna.
settlement-recorded = Införd som uppgörelse { $number }.
settlement-heading = Uppgörelse { $number }, införd { $day }
still-unpaid = Kvar att betala från uppgörelse { $number }, införd { $day }:
no-settlements = Ingen uppgörelse är införd. ”kort settle --record” för in en.
no-such-settlement = Bordet har ingen uppgörelse { $number }. Numren står i ”kort settle list”.
tick-hint = Bocka av en betalning när den är gjord, till exempel ”kort settle paid { $from } { $to }”.
ticked = Betalt, i uppgörelse { $number }: { $payment }
unticked = Inte betalt, i uppgörelse { $number }: { $payment }
no-such-payment = Ingen införd betalning från ”{ $word }” passar. Skriv hela namnen, som i ”kort settle list”. Det som inte är infört än behöver först ”kort settle --record”.
which-payment = Flera betalningar passar, så inget ändrades. Ange vilken:
will-reopen = Detta öppnar uppgörelse { $number } igen ({ $games }). Partierna ska då göras upp på nytt, med avdrag för det som är avbockat.
reopened = Uppgörelse { $number } är öppnad igen. ”kort settle” visar vad som ska betalas nu.
household = { $player } betalar och får betalt för { $players }.
no-households = Alla gör upp för sig själva. Med ”kort settle household Anna Bo” gör Anna upp för Bo.
household-of-one = Ange den som betalar, och sedan de andra i hushållet. --clear löser upp ett hushåll.
in-no-household = ”{ $word }” är inte med i något hushåll. De står i ”kort settle household”.

## The bin

will-bin-game = Detta lägger { $game }, med { $count ->
    [one] 1 giv
   *[other] { $count } givar
  }, i papperskorgen i { $days } dagar.
game-binned = Nu ligger { $game } i papperskorgen. ”kort bin restore { $number }” hämtar tillbaka det, inom { $days } dagar.
will-delete-game = { $count ->
    [one] Detta raderar { $game }, med 1 giv, för gott.
   *[other] Detta raderar { $game }, med { $count } givar, för gott.
  }
game-deleted = Nu är { $game } raderat för gott.
game-restored = Nu är { $game } tillbaka. ”kort use { $number }” går dit.
game-in-bin = Parti { $number } ligger i papperskorgen. ”kort bin restore { $number }” hämtar tillbaka det.
game-not-in-bin = Det finns inget parti { $number } i papperskorgen. ”kort bin” visar vad som ligger där.
will-bin-table = Detta lägger bordet { $table } med { $count ->
    [one] 1 parti
   *[other] { $count } partier
  } i papperskorgen i { $days } dagar. Länkarna fungerar inte så länge det ligger där.
table-binned = Bordet { $table } ligger i papperskorgen. ”kort bin restore table” hämtar tillbaka det, inom { $days } dagar.
will-delete-table = Detta raderar bordet { $table } med { $count ->
    [one] 1 parti
   *[other] { $count } partier
  } för gott. ”kort export” sparar en kopia.
will-delete-binned-table = Detta raderar bordet { $table }, som ligger i papperskorgen, och alla dess partier för gott.
table-deleted = Bordet { $table } är raderat för gott.
table-restored = Bordet { $table } är tillbaka, och länkarna fungerar igen.
restore-table-hint = ”kort bin restore table --table { $table }” hämtar tillbaka bordet ur papperskorgen.
table-not-in-bin = Bordet { $table } ligger inte i papperskorgen, så inget raderades.
no-binned-table = kort känner inte till något bord i papperskorgen. Har du spellänken till ett, använd den först med ”kort join”.
unjoin-hint = ”kort bin unjoin { $from }” gör dem till två spelare igen, inom { $days } dagar.
unjoined = { $from } och { $to } är två spelare igen.
no-such-join = ”{ $word }” passar inte in på någon sammanslagning, eller på flera. ”kort bin” visar dem som går att ångra.
bin-is-empty = Papperskorgen är tom. Det som raderas ligger där i { $days } dagar.
binned-game = Till { $day }: { $game }, spelat { $played }, { $count ->
    [one] 1 giv
   *[other] { $count } givar
  }
binned-join = Till { $day }: { $from }, som slogs ihop med { $to }
binned-table = Längst till { $day }: bordet { $table }

## Watching

reconnecting = Anslutningen bröts. Försöker igen; Ctrl-C avbryter.
reconnected = Ansluten igen.
a-game-was-deleted = Ett parti raderades.

## Record files and the prompt

the-input = indata
line = rad { $line }
part-of-line = kommando { $part } på rad { $line }
failed-at = Avbröts på rad { $line } i { $file }: { $text }
not-text = Kan inte läsa rad { $line } i { $file }: det är inte ren text i en känd teckenkodning. Spara som UTF-8-text.
recorded-nothing = Inget har förts in.
nothing-this-time = Inget fördes in den här gången.
recorded-before = Allt före { $place } är infört. Därifrån och framåt är inget infört.
recorded-perhaps = Allt före { $place } är infört, och inget efter. Just det kommandot är osäkert, så låt det stå: det räknas bara en gång.
recorded-perhaps-first = Inget efter { $place } är infört. Just det kommandot är osäkert, så låt det stå: det räknas bara en gång.
run-again = Kör alltihop igen när det är ordnat. Det som redan är infört hoppas över.
or-from = Med --from { $from } kan du fortsätta därifrån på vilken dator som helst.
going-on = Fortsätter från { $place }. Det som står före fördes in tidigare.
game-moved = Ett tidigare försök med { $file } avbröts på { $place }, och partiet har ändrats sedan dess.
file-changed = Ett tidigare försök med { $file } avbröts på { $place }, och raderna som fördes in har ändrats sedan dess.
say-where = ”kort log” visar vad som är infört. Ange raden att fortsätta från, till exempel --from { $from }; --from 1 för in allt.
from-is-past = Det finns inget kommando på eller efter --from { $from }.
file-repeats = { $file } har redan förts in vid det här bordet.
file-start-repeats = Början av { $file } har redan förts in vid det här bordet. --from { $from } för bara in resten.
recorded-all = Utförde { $count ->
    [one] 1 kommando
   *[other] { $count } kommandon
  } från { $file }.
prompt-welcome = Tab fyller i, ”hjälp” visar kommandon och kortformer, och Ctrl-D stänger.
stopped-at = Avbröts på kommando { $number } av { $total } på raden. Bara de före utfördes.
other-game = Raden gällde det förra partiet, så den fördes inte in.
type-next = Skriv sedan till exempel:
welcome =
    Inget parti än. När en server är igång (”kortbord”) kan du skriva:
    {"  "}kort new komet Anna Bo Cia    startar ett parti
    {"  "}kort join LÄNK                sätter dig vid någons bord
    {"  "}kort rules                    lär ut spelen
    {"  "}kort --help                   visar kommandona
watch-leaves = Ctrl-C avbryter det här och stänger kort.
leave-or-finish = Vill du stänga kort och låta partiet stå (1), eller avsluta partiet (2)?
sending = Skickar
checking = Domaren kontrollerar varje notering
no-prompt = Det går inte att skriva kommandon direkt i den här terminalen: { $why }. Kör ”kort record” med en fil i stället.

## Headings and cells

place = #
player = Spelare
players = Spelare
rank = { $rank ->
    [J] Kn
    [Q] D
    [A] E
   *[other] { $rank }
  }
star = Stjärna
last-change = Giv { $deal }
role-ahead = leder
role-won = vann
role-dealer = givare
last-played = Spelade senast
as-guest = { $player } (gäst)
why-hint = Med --why visas skälen.
has-left = { $player } (har gått)
deal = Giv
deals = Givar
dealer = Givare
amended = (rättad)
inserted = (tillagd i efterhand)
restated = (annan givare eller spelare)
struck = (struken)
struck-before = Struken, före giv { $deal }:
put-back = För att sätta tillbaka den: { $command }
overruled = (införd ändå)
game = Spel
games = Partier
started = Startat
won-by = Vinnare
unfinished = (inte avslutat)
nobody = (ingen)
wins = Vinster
table = Bord
server = Server
key = Nyckel
key-plays = spela
key-watches = titta
key-for-game = { $access }, ett parti
time = Tid
entry = Notering
undone = { $entry }  (ångrad)
note = Anteckning
left-out = (räknas inte)
star-share = Från stjärnan
already-paid = Redan betalt
in-all = Totalt
sum = Summa
against = Mot
ahead = Före
level = Lika
behind = Efter
