## Requests that never reach the referee

bad-request = Forespørselen kan ikke leses. Se /docs for hvordan den skal se ut.
bad-encoding = Linje { $line } er ikke tekst i en tegnkoding som kan leses. Lagre eller send den som ren tekst i UTF-8.
bad-json = Dette er ikke gyldig JSON: det går galt på linje { $line }, kolonne { $column }. Rett der og prøv igjen.
bad-quote = Linje { $line } har et typografisk anførselstegn der JSON krever et rett ("). Bytt det ut og prøv igjen.
bad-end = JSON-teksten slutter for tidlig. Send hele.
bad-shape = Forespørselen må være ett JSON-objekt, ikke en liste eller en enkelt verdi. Se /docs for hvordan den skal se ut.
bad-field = Noe er feil med { $field }. Se /docs for hvordan det skal se ut.
bad-missing = { $field } mangler. Legg det til og prøv igjen.
bad-twice = { $field } står oppført to ganger. Fjern det ene.
bad-unknown = { $field } hører ikke hjemme her. Fjern det.
bad-unknown-among = { $field } hører ikke hjemme her. Fjern det, eller bruk ett av disse: { $choices }.
bad-choice = { $field } må være ett av disse: { $choices }.
bad-list = { $field } kan ikke være en liste. Se /docs for hvordan det skal se ut.
bad-nesting = JSON-teksten har flere enn { $most } nivåer. Se /docs for hvordan den skal se ut.
bad-value = { $field } kan ikke ha den verdien. Oppgi { $wanted ->
        [cards] hvert antall kort som et heltall fra 0 til 255
        [number] et heltall som verken er negativt eller for stort
        [whole] et heltall, som 12 eller -3
        [flag] true eller false
        [list] en liste i hakeparenteser
        [day] en dato, skrevet som 2026-01-31
        [time] et tidspunkt fra 1970 eller senere, skrevet som 2026-01-31T19:30:00Z
        [text] tekst i anførselstegn
       *[object] et objekt i krøllparenteser
    }.
bad-range = { $field } må være fra { $least } til { $most }.
bad-text = { $field } må være én linje med høyst { $most } tegn.
bad-idempotency-key = En Idempotency-Key må ha 1 til { $most } tegn.
bad-if-match = If-Match må inneholde spillets ETag, eller dets seq i anførselstegn, for eksempel "17".
bad-export = Dette er ikke et bord eksportert fra Kortbord. "format": "kortbord-table" eller "version" mangler. Velg den eksporterte filen.
bad-export-or-sheet = Dette er ikke et bord som er eksportert fra Kortbord. Er det et regneark, henter du det inn til et bord du har, som text/csv.
for-other-file = Utelat { $field }, som gjelder en annen slags fil. Et regneark sendes som text/csv og en eksport som JSON.
sheet-workbook = Dette er en arbeidsbok eller et dokument. Lagre arket som CSV, eller kopier cellene og lim dem inn.
in-sheet = Rad { $row }, kolonne { $column }: { $why }
limit-sheet = Et regneark kan ha høyst { $most } MiB, { $cells } celler og { $lines } runder. Lagre hvert spill for seg.
not-saved = Ingenting er lagret ennå. { $what }
bad-export-version = Eksporten har versjon { $version }, fra et nyere Kortbord. Oppgrader serveren for å importere den.
in-import = Ingenting ble importert: det er en feil i spill { $game } i filen, ved { $entry ->
        [0] starten
       *[other] registrering { $entry }
    }. { $why }
unauthorized = Nøkkelen mangler, eller hører ikke til noe bord. Be noen ved bordet om lenken.
operator-key-needed = På denne serveren trengs driftsnøkkelen for å lage eller importere et bord. Spør den som driver serveren.
watch-only = Med denne nøkkelen kan man bare se på. Be noen ved bordet om spillelenken.
game-only = Denne lenken åpner ett spill, ikke hele bordet. Be noen ved bordet om bordets lenke.
table-in-bin = Bordet er slettet. Det ligger i papirkurven til { $day }, og denne lenken kan hente det tilbake.
seated-again = Dette kan ikke angres, siden en annen { $player } har satt seg i spill { $game } etterpå. Gi den spilleren et annet navn først.
stale-settlement = Tallene er endret siden du så dem, så ingenting ble registrert. Se på dem igjen.
empty-household = En husstand trenger minst ett navn. Ta bort den tomme.
housed-twice = { $player } er nevnt to ganger, og kan bare høre til én husstand.
bad-settlement = Ingenting ble importert: oppgjør { $number } i filen er feil. Det går ikke opp, eller nevner et spill eller en person som filen mangler. Velg filen slik den ble eksportert.
limit-households = Husstandene kan ha høyst { $most } navn til sammen. Ta bort dem som ikke spiller lenger.
limit-settlements = Et bord rommer høyst { $most } oppgjør. Lag et nytt bord.
limit-bin = Papirkurven rommer høyst { $most } spill. Slett noen av dem for godt først.
not-found = Det finnes ikke noe slikt her, eller det hører til et annet bord. Sjekk adressen og nøkkelen.
stranger = Ingen som heter «{ $text }» har spilt ved dette bordet. Sjekk stavingen.
would-join = { $to } er en annen spiller ved dette bordet. Dette gjør { $from } og { $to } til samme spiller i alle spill. Det krever et ja, og kan angres i { $days } dager.
method-not-allowed = Denne adressen tar ikke imot den metoden. Se /docs for hvilke den tar imot.
body-stalled = Forespørselen kom aldri helt fram, og ingenting ble registrert. Send den på nytt.
key-reused = Samme Idempotency-Key er allerede brukt til en annen forespørsel. Bruk en ny nøkkel for hver ny forespørsel.
stale = Spillet har gått videre, så dette ble ikke registrert. Se etter, og registrer det på nytt hvis det fortsatt mangler.
stale-after = Spillet har gått videre (sist: { $what }), så dette ble ikke registrert. Registrer det på nytt hvis det fortsatt mangler.
limit-body = En forespørsel kan være høyst { $most } MiB. Send mindre om gangen.
limit-import = En import kan være høyst { $most } MiB, og ingen eksport er større. Velg filen slik den ble eksportert.
limit-batch = En forespørsel kan ha høyst { $most } registreringer, og høyst { $resums } som retter en runde eller avslutter spillet. Del den opp.
limit-entries = Et spill rommer høyst { $most } registreringer. Avslutt dette, og start et nytt.
limit-games = Et bord rommer høyst { $most } spill. Lag et nytt bord, eller slett gamle spill.
limit-table = Bordet er fullt. Lag et nytt bord, eller eksporter dette og slett gamle spill.
too-many-tables = For mange nye bord fra denne adressen. Prøv igjen om { $seconds } { $seconds ->
        [one] sekund
       *[other] sekunder
    }.
too-many-streams = For mange ser på samtidig. Lukk en fane eller en skjerm, og prøv igjen.
storage-failed = Serveren kan ikke lagre akkurat nå; disken kan være full. Tidligere registreringer er trygge. Når det er plass, se etter om denne er med før du registrerer den på nytt.
referee-failed = Dommeren klarte ikke dette, og ingenting ble registrert. Feilen ligger hos Kortbord. Prøv å registrere det på en annen måte, og si fra til den som driver serveren.
internal-error = Noe gikk galt i Kortbord. Hvis du registrerte noe, se etter om det er med før du gjør det på nytt, og si fra til den som driver serveren.

## Dates, standings and settling up

call-described = Spillet har datoen { $day } og teller i stillingen.
call-described-left-out = Spillet har datoen { $day } og teller verken i stillingen eller i oppgjøret.
bad-note = Et notat må være én linje med høyst { $most } tegn.
day-field = { $field ->
        [since] første dag
        [until] siste dag
       *[other] spillets dato
    }
bad-day = «{ $text }» kan ikke leses som { $what }. Skriv for eksempel 12.07.2026 eller 12. juli.
two-days = Som { $what } kan «{ $text }» være { $one } eller { $other }. Skriv for eksempel { $exact }.
bad-period = Første dag, { $since }, kommer etter siste dag, { $until }. Endre en av dem.
bad-now = now må være tiden på din egen klokke, skrevet som 2026-07-12T21:30.
bad-games = Velg 1 til { $most } spill etter nummer, for eksempel 3,4 eller 3-7.
no-such-game = Det finnes ikke noe spill { $number } her. Velg blant spillene ved bordet.
bad-chip-value = En sjetong kan være verdt fra 0,01 til { $most }, med høyst to desimaler. Skriv for eksempel 50 øre, 0,50 eller 2 kr.
limit-guests = Bordet kan ikke skjule flere gjester. Gi gjester som aldri har møttes samme navn, eller vis noen igjen.
games-on-day = { $count } spill, { $first }
games-between-days = { $count } spill, { $first } til { $last }
no-games = { $scope ->
        [period] Det er ingen spill å telle i denne perioden.
        [games] Ingen av de valgte spillene teller: de er holdt utenfor eller har ingen ferdig runde.
       *[all] Det er ingen spill å telle ennå.
    }
nothing-to-settle = Ingenting å gjøre opp: { $scope ->
        [period] det er ingen spill om sjetonger i denne perioden.
        [games] et spill må gjelde sjetonger, ha en ferdig runde og ikke være holdt utenfor.
       *[all] det er ingen spill om sjetonger ennå.
    }
latest-evening = { $none } Den siste kvelden med et slikt spill er { $day }.
settling-up = Oppgjør: { $games }
pays = { $from } betaler { $to } { $what }
some-chips = { $count } { $count ->
        [one] sjetong
       *[other] sjetonger
    }
decimal-mark = ,
all-even = Alle går i null, så ingen betaler.
chip-is-worth = En sjetong er verdt { $what }.
leftover-shared = Igjen på stjernen: { $chips }, { $rule ->
        [winner] som går til vinneren av hvert spill.
       *[split] som deles likt i hvert spill. Det som blir til overs, går til dem som ligger sist.
    }
opening-borne = På stjernen fra start: { $chips } som ikke kom fra disse spillene. De som spilte om dem, deler likt på kostnaden.
not-finished = Spill { $games } er ikke { $count ->
        [one] ferdig
       *[other] ferdige
    }. En runde som pågår, teller ikke.
chips-in-all = Sjetonger i alt: { $chips }.
kronor = { $amount } kr
all-settled = Ingenting å gjøre opp: { $scope ->
        [period] spillene i denne perioden er gjort opp.
        [games] de spillene er gjort opp.
       *[all] alle spill er gjort opp.
    }
only-paid = det som alt er betalt
pays-self = { $what } betales ikke, siden begge navnene er { $player } nå
is-paid = { $payment } (betalt)
already-paid = { $from } har allerede betalt { $to } { $what }, og det trekkes fra.
already-paid-as = { $from } har allerede betalt { $to } { $what }, da en sjetong hadde en annen verdi. De sjetongene trekkes fra, som { $now }.
settles-for = { $head } betaler og får betalt for { $members }.
opening-returned = Fra stjernen i et spill som er gjort opp: { $chips }. De som fikk dem der, betaler dem tilbake.
some-games = { $count ->
        [0] Et spill
       *[other] Spill { $games }
    }
settled-before = { $games }: { $why ->
        [played_on] dere har spilt videre etter oppgjøret, så bare forskjellen teller her.
        [left_out] holdt utenfor etter oppgjøret, så sjetongene går tilbake.
        [deleted] slettet etter oppgjøret, så sjetongene går tilbake.
        [counts_again] teller igjen, etter å ha vært holdt utenfor eller slettet.
        [star] gjort opp før, men stjernen som ble med videre, deles nå på en annen måte.
       *[amended] endret etter oppgjøret, så bare forskjellen teller her.
    }
changed-elsewhere = { $count ->
        [one] Spill { $games }
       *[other] Spillene { $games }
    } er endret etter oppgjøret. Gjør opp alt som står igjen, så blir forskjellen med.
bare-value = En sjetong regnes som { $number } kr. Skriv «{ $number } øre» hvis du mente øre.
net-chips-each = Sjetonger netto, uten stjernen: { $chips }.
settlements-added = { $count } oppgjør ble lagt til eller oppdatert.
games-added = { $count ->
        [0] Ingen spill ble lagt til.
       *[other] { $count } spill ble lagt til.
    }
games-already = Bordet hadde allerede { $count } av spillene i filen.
games-extended = { $count ->
        [one] Spill
       *[other] Spillene
    } { $games } fikk det nye fra filen.
games-described = { $count ->
        [one] Spill
       *[other] Spillene
    } { $games } fikk filens dato, notat eller «teller ikke».
games-renamed = Filens { $from } heter { $to } her.
games-parted = Spill { $game } har fortsatt ulikt her og i filen. Giv her: { $here }. I filen: { $file }.
games-at-odds = Dato, notat eller «teller ikke» for { $count ->
        [one] spill
       *[other] spillene
    } { $games } er endret både her og i filen.
games-choose = Velg hvilken versjon som skal telle. Den andre blir også tatt vare på, men teller ikke i stillingen.
games-decided = Spill { $counts } teller. Den andre versjonen ligger igjen som spill { $other }, og teller ikke.
csv-game = Spill
csv-place = Plass
csv-player = Spiller
csv-games = Antall spill
csv-wins = Seire
csv-deals = Runder
