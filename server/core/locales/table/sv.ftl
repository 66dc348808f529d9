## Requests that never reach the referee

bad-request = Anropet går inte att läsa. Se /docs för hur det ska se ut.
bad-encoding = Rad { $line } är inte text i en teckenkodning som går att läsa. Spara eller skicka den som ren text i UTF-8.
bad-json = Det här är inte giltig JSON: det blir fel på rad { $line }, kolumn { $column }. Rätta där och försök igen.
bad-quote = Rad { $line } har ett typografiskt citattecken där JSON kräver ett rakt ("). Byt ut det och försök igen.
bad-end = JSON-texten tar slut för tidigt. Skicka hela.
bad-shape = Anropet ska vara ett JSON-objekt, inte en lista eller ett ensamt värde. Se /docs för hur det ska se ut.
bad-field = Något är fel med { $field }. Se /docs för hur det ska se ut.
bad-missing = { $field } saknas. Lägg till det och försök igen.
bad-twice = { $field } står med två gånger. Ta bort det ena.
bad-unknown = { $field } hör inte hit. Ta bort det.
bad-unknown-among = { $field } hör inte hit. Ta bort det, eller använd något av dessa: { $choices }.
bad-choice = { $field } ska vara något av dessa: { $choices }.
bad-list = { $field } kan inte vara en lista. Se /docs för hur det ska se ut.
bad-nesting = JSON-texten har fler än { $most } nivåer. Se /docs för hur den ska se ut.
bad-value = { $field } kan inte ha det värdet. Ange { $wanted ->
        [cards] varje antal kort som ett heltal från 0 till 255
        [number] ett heltal som varken är negativt eller för stort
        [whole] ett heltal, som 12 eller -3
        [flag] true eller false
        [list] en lista inom hakparenteser
        [day] ett datum, skrivet som 2026-01-31
        [time] en tid från 1970 och framåt, skriven som 2026-01-31T19:30:00Z
        [text] text inom citattecken
       *[object] ett objekt inom klamrar
    }.
bad-range = { $field } ska vara från { $least } till { $most }.
bad-text = { $field } ska vara en enda rad med högst { $most } tecken.
bad-idempotency-key = En Idempotency-Key måste ha 1 till { $most } tecken.
bad-if-match = If-Match måste innehålla partiets ETag, eller dess seq inom citattecken, till exempel "17".
bad-export = Det här är inget bord exporterat från Kortbord. "format": "kortbord-table" eller "version" saknas. Välj den exporterade filen.
bad-export-or-sheet = Det här är inget bord som har exporterats från Kortbord. Är det ett kalkylblad hämtar du in det till ett bord som du har, som text/csv.
for-other-file = Utelämna { $field }, som gäller en annan sorts fil. Ett kalkylblad skickas som text/csv och en export som JSON.
sheet-workbook = Det här är en arbetsbok eller ett dokument. Spara bladet som CSV, eller kopiera cellerna och klistra in dem.
in-sheet = Rad { $row }, kolumn { $column }: { $why }
limit-sheet = Ett kalkylblad får ha högst { $most } MiB, { $cells } celler och { $lines } givar. Spara varje parti för sig.
not-saved = Inget är sparat än. { $what }
bad-export-version = Exporten har version { $version }, från ett nyare Kortbord. Uppgradera servern för att importera den.
in-import = Inget importerades: det är fel i filens parti { $game }, vid { $entry ->
        [0] starten
       *[other] notering { $entry }
    }. { $why }
unauthorized = Nyckeln saknas, eller hör inte till något bord. Be någon vid bordet om länken.
operator-key-needed = På den här servern krävs driftnyckeln för att skapa eller importera ett bord. Fråga den som sköter servern.
watch-only = Med den här nyckeln kan man bara titta. Be någon vid bordet om spellänken.
game-only = Den här länken öppnar ett parti, inte hela bordet. Be någon vid bordet om bordets länk.
table-in-bin = Bordet är borttaget. Det ligger i papperskorgen till { $day }, och den här länken kan hämta tillbaka det.
seated-again = Det går inte att ångra, eftersom en annan { $player } har satt sig i parti { $game } sedan dess. Byt namn på den spelaren först.
stale-settlement = Siffrorna har ändrats sedan du såg dem, så inget fördes in. Titta på dem igen.
empty-household = Ett hushåll behöver minst ett namn. Ta bort det tomma.
housed-twice = { $player } nämns två gånger, och kan bara höra till ett hushåll.
bad-settlement = Inget importerades: filens uppgörelse { $number } är felaktig. Den går inte ihop, eller nämner ett parti eller en person som filen saknar. Välj filen som den exporterades.
limit-households = Hushållen får ha högst { $most } namn tillsammans. Ta bort dem som inte spelar längre.
limit-settlements = Ett bord rymmer högst { $most } uppgörelser. Skapa ett nytt bord.
limit-bin = Papperskorgen rymmer högst { $most } partier. Ta först bort några av dem för gott.
not-found = Det finns inget sådant här, eller så hör det till ett annat bord. Kontrollera adressen och nyckeln.
stranger = Ingen som heter ”{ $text }” har spelat vid det här bordet. Kontrollera stavningen.
would-join = { $to } är en annan spelare vid det här bordet. Det här gör { $from } och { $to } till samma spelare i alla partier. Det kräver ett ja, och går att ångra i { $days } dagar.
method-not-allowed = Den här adressen tar inte emot den metoden. Se /docs för vilka den tar emot.
body-stalled = Anropet kom aldrig fram helt, och inget fördes in. Skicka det igen.
key-reused = Samma Idempotency-Key har redan använts till ett annat anrop. Använd en ny nyckel för varje nytt anrop.
stale = Partiet har gått vidare, så det här fördes inte in. Se efter, och för in det igen om det fortfarande saknas.
stale-after = Partiet har gått vidare (senast: { $what }), så det här fördes inte in. För in det igen om det fortfarande saknas.
limit-body = Ett anrop får vara högst { $most } MiB. Skicka mindre åt gången.
limit-import = En import får vara högst { $most } MiB, och ingen export är större. Välj filen som den exporterades.
limit-batch = Ett anrop får ha högst { $most } noteringar, och högst { $resums } som rättar en giv eller avslutar partiet. Dela upp det.
limit-entries = Ett parti rymmer högst { $most } noteringar. Avsluta det här, och starta ett nytt.
limit-games = Ett bord rymmer högst { $most } partier. Skapa ett nytt bord, eller ta bort gamla partier.
limit-table = Bordet är fullt. Skapa ett nytt bord, eller exportera det här och ta bort gamla partier.
too-many-tables = För många nya bord från den här adressen. Försök igen om { $seconds } { $seconds ->
        [one] sekund
       *[other] sekunder
    }.
too-many-streams = För många tittar samtidigt. Stäng en flik eller en skärm, och försök igen.
storage-failed = Servern kan inte spara just nu; disken kan vara full. Tidigare noteringar finns kvar. När det finns plats igen: se efter om den här kom med, innan du för in den på nytt.
referee-failed = Domaren klarade inte av det där, och inget fördes in. Felet ligger hos Kortbord. Försök föra in det på ett annat sätt, och säg till den som sköter servern.
internal-error = Något gick fel i Kortbord. Om du förde in något, se efter om det finns med innan du gör om det, och säg till den som sköter servern.

## Dates, standings and settling up

call-described = Partiet har datumet { $day } och räknas i ställningen.
call-described-left-out = Partiet har datumet { $day } och räknas varken i ställningen eller när ni gör upp.
bad-note = En anteckning ska vara en enda rad med högst { $most } tecken.
day-field = { $field ->
        [since] första dag
        [until] sista dag
       *[other] partiets datum
    }
bad-day = ”{ $text }” går inte att läsa som { $what }. Skriv till exempel 2026-07-12 eller 12 juli.
two-days = Som { $what } kan ”{ $text }” vara { $one } eller { $other }. Skriv till exempel { $exact }.
bad-period = Första dagen, { $since }, kommer efter sista dagen, { $until }. Ändra en av dem.
bad-now = now ska vara tiden på din egen klocka, skriven som 2026-07-12T21:30.
bad-games = Välj 1 till { $most } partier med deras nummer, till exempel 3,4 eller 3-7.
no-such-game = Här finns inget parti { $number }. Välj bland bordets partier.
bad-chip-value = En mark kan vara värd från 0,01 till { $most }, med högst två decimaler. Skriv till exempel 50 öre, 0,50 eller 2 kr.
limit-guests = Bordet kan inte dölja fler gäster. Ge gäster som aldrig har mötts samma namn, eller visa några igen.
games-on-day = { $count ->
        [one] 1 parti
       *[other] { $count } partier
    }, { $first }
games-between-days = { $count } partier, { $first } till { $last }
no-games = { $scope ->
        [period] Det finns inga partier att räkna under den här perioden.
        [games] Inget av de valda partierna räknas: de är undantagna eller saknar färdig giv.
       *[all] Det finns inga partier att räkna än.
    }
nothing-to-settle = Inget att göra upp: { $scope ->
        [period] det finns inga partier om marker under den här perioden.
        [games] ett parti måste gälla marker, ha en färdig giv och inte vara undantaget.
       *[all] det finns inga partier om marker än.
    }
latest-evening = { $none } Den senaste kvällen med ett sådant parti är { $day }.
settling-up = Vi gör upp: { $games }
pays = { $from } betalar { $to } { $what }
some-chips = { $count } { $count ->
        [one] mark
       *[other] marker
    }
decimal-mark = ,
all-even = Alla går jämnt upp, så ingen betalar.
chip-is-worth = En mark är värd { $what }.
leftover-shared = Kvar på stjärnan: { $chips }, { $rule ->
        [winner] som går till vinnaren av varje parti.
       *[split] som delas lika i varje parti. Udda marker går till dem som ligger sist.
    }
opening-borne = På stjärnan från början: { $chips } som inte kom från de här partierna. De som spelade om dem delar lika på kostnaden.
not-finished = { $count ->
        [one] Parti { $games } är inte avslutat
       *[other] Partierna { $games } är inte avslutade
    }. En giv som pågår räknas inte.
chips-in-all = Marker totalt: { $chips }.
kronor = { $amount } kr
all-settled = Inget att göra upp: { $scope ->
        [period] periodens partier är uppgjorda.
        [games] de partierna är uppgjorda.
       *[all] alla partier är uppgjorda.
    }
only-paid = det som redan är betalt
pays-self = { $what } betalas inte, eftersom båda namnen är { $player } nu
is-paid = { $payment } (betalt)
already-paid = { $from } har redan betalat { $to } { $what }, och det dras av.
already-paid-as = { $from } har redan betalat { $to } { $what }, när en mark hade ett annat värde. De markerna dras av, som { $now }.
settles-for = { $head } betalar och får betalt för { $members }.
opening-returned = Från stjärnan i ett uppgjort parti: { $chips }. De som fick dem där betalar tillbaka dem.
some-games = { $count ->
        [0] Ett parti
        [one] Parti { $games }
       *[other] Partierna { $games }
    }
settled-before = { $games } { $why ->
        [played_on] har spelats vidare efter uppgörelsen, så bara skillnaden räknas här.
        [left_out] undantogs efter uppgörelsen, så markerna går tillbaka.
        [deleted] togs bort efter uppgörelsen, så markerna går tillbaka.
        [counts_again] räknas igen, efter att ha undantagits eller tagits bort.
        [star] var redan med i en uppgörelse, men stjärnan som följde med delas nu på ett annat sätt.
       *[amended] ändrades efter uppgörelsen, så bara skillnaden räknas här.
    }
changed-elsewhere = { $count ->
        [one] Parti { $games }
       *[other] Partierna { $games }
    } har ändrats efter uppgörelsen. Gör upp allt som återstår, så kommer skillnaden med.
bare-value = En mark räknas som { $number } kr. Skriv ”{ $number } öre” om du menade öre.
net-chips-each = Marker netto, utan stjärnan: { $chips }.
settlements-added = { $count ->
        [one] 1 uppgörelse
       *[other] { $count } uppgörelser
    } lades till eller uppdaterades.
games-added = { $count ->
        [0] Inget parti lades till.
        [one] 1 parti lades till.
       *[other] { $count } partier lades till.
    }
games-already = Bordet hade redan { $count } av filens partier.
games-extended = { $count ->
        [one] Parti
       *[other] Partierna
    } { $games } fick det nya ur filen.
games-described = { $count ->
        [one] Parti
       *[other] Partierna
    } { $games } fick filens datum, anteckning eller ”räknas inte”.
games-renamed = Filens { $from } heter { $to } här.
games-parted = Parti { $game } har fortsatt olika här och i filen. Givar här: { $here }. I filen: { $file }.
games-at-odds = Datum, anteckning eller ”räknas inte” för { $count ->
        [one] parti
       *[other] partierna
    } { $games } har ändrats både här och i filen.
games-choose = Välj vilken version som ska räknas. Den andra sparas också, men räknas inte i ställningen.
games-decided = Parti { $counts } räknas. Den andra versionen finns kvar som parti { $other }, och räknas inte.
csv-game = Spel
csv-place = Plats
csv-player = Spelare
csv-games = Partier
csv-wins = Vinster
csv-deals = Givar
