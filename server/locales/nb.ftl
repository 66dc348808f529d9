### What the service says in Norwegian bokmål, model-written.

## Cards, and lists

list = { $most } og { $last }
card = { $suit ->
        [S] spar
        [H] hjerter
        [D] ruter
       *[other] kløver
    } { $rank ->
        [A] ess
        [K] konge
        [Q] dame
        [J] knekt
       *[other] { $rank }
    }
joker = jokeren
picture-pair = bildeparet «{ $name }»
any-pair = et par
is-a-pair = Ja, det kan legges ned: { $pair }.

## What comes next

next-deal = Runde { $deal }{ $total ->
        [0] { "" }
       *[other] { " " }av { $total }
    }: { $player } gir.
next-due = Hvem har { $card }?
next-lead = { $player } spiller ut.
next-comet-holder = Hvem har kometen?
next-highlights = Meld hver innsats som tas, og tell kortene når noen har gått ut.
next-tally = Innsatsene er stengt. Tell kortene når noen har gått ut.
next-draw = { $player } trekker fra { $from }.
next-pairs = { $pairs ->
        [0] Hvem ble sittende med Svarteper?
        [one] Ett par gjenstår.
       *[other] { $pairs } par gjenstår.
    }
game-over = Spillet er over: { $players } { $count ->
        [one] vinner
       *[other] deler seieren
    }.

## Payments, and the sheet

pay-dealing = { $player } gir og legger { $chips } på stjernen.
pay-stake = { $player } tar { $chips } { $chips ->
        [one] sjetong
       *[other] sjetonger
    } på { $card }.
pay-cards = { $from } betaler { $chips } til { $to } for { $cards } restkort.
pay-doubled = { $from } betaler { $cards } × 2 = { $chips } til { $to }, dobbelt for kometen.
pay-transfer = { $from } gir { $to } { $chips } { $chips ->
        [one] sjetong
       *[other] sjetonger
    }.
pay-transfer-for = { $from } gir { $to } { $chips } { $chips ->
        [one] sjetong
       *[other] sjetonger
    } ({ $reason }).
line-open = Runden pågår.
line-seating = Ved bordet nå: { $players }.
csv-deal = Runde
csv-dealer = Giver
csv-star = Stjernen
csv-change = Endring for { $player }
csv-marks = Merknad
csv-why = Hva som skjedde
csv-amended = Rettet.
csv-overruled = Bordet bestemte.

## Entries, as short phrases

did-deal = { $player } ga
did-play = { $player } spilte { $card }
did-stop = stoppen
did-claim = { $player } tok { $card }
did-comet = kometen falt
did-hold-comet = { $player } hadde kometen
did-go-out = { $player } gikk ut
did-lose = { $player } ble sittende med Svarteper
did-pair = { $player } la ned { $pair }
did-draw = { $player } trakk fra { $from }
did-amend = rettingen av runde { $deal }
did-transfer = { $from } ga { $chips } til { $to }
did-recount = omtellingen
did-seating = den nye plasseringen
did-extend = { $laps } { $laps ->
        [one] omgang
       *[other] omganger
    } til
did-void = feilgivingen
did-finish = slutten på spillet
did-undo = en føring ble angret
did-with-deal = { $what }, og selve utdelingen
did-with-more = { $what }, og { $count } { $count ->
        [one] føring
       *[other] føringer
    } før det

## Calls

call-dealt = Runde { $deal }: { $player } gir{ $chips ->
        [0] { "" }
       *[other] { " " }og betaler { $chips }
    }.
call-dealt-twice = { $player } har allerede gitt i denne omgangen.
call-stop = Stopp! { $player } spiller ut.
call-comet = Komet! Innsatsene er stengt.
call-comet-by = { $player }, si «komet»! Innsatsene er stengt.
call-stake-closed = Kometen har falt, så innsatsen på { $card } blir liggende.
call-stake-returned = { $player } gir tilbake { $chips } fra { $card }.
call-player-out = { $player } er tom for kort.
call-drew = { $player } trakk fra { $from }.
call-paired = { $player } legger ned { $pair }.
call-late-pair = { $player } kunne ha lagt ned det paret tidligere.
call-missed-pair = { $player } må ha et par på hånden. Se en gang til!
call-overruled = Bordet overstyrer dommeren.
call-deal-over = Runde { $deal } er over: { $outcome }.
call-amended = Runde { $deal } er rettet{ $count ->
        [0] , og stillingen er den samme
       *[other] { ": " }{ $changes }
    }.
call-voided = Feilgiving. Alt er som før, og { $player } gir på nytt.
call-recounted = Hendene er telt på nytt.
call-extended = Spillet har nå { $laps } { $laps ->
        [one] omgang
       *[other] omganger
    }.
call-undone = Angret: { $what }.
call-uneven-finish = Ikke alle har gitt like mange ganger. { $count ->
        [0] Ingen hel omgang ble spilt.
       *[other] Etter siste hele omgang ledet { $players }.
    }
call-renamed = { $from } heter nå { $to }.

## The referee's refusals

can-overrule = { $why } Er dere sikre, kan bordet overstyre.
no-undo-in-batch = Angre kan ikke være med i en bunke. Send det for seg.
no-player-count = Et spill trenger { $least } til { $most } spillere, ikke { $count }.
no-bad-name = «{ $text }» kan ikke brukes som navn. Bruk 1 til { $most } tegn, på én linje.
no-name-twice = { $text } står oppført to ganger. Gi hver spiller sitt eget navn.
no-name-taken = En annen i ett av de spillene heter { $text }. Velg et annet navn.
no-too-many-names = Ett spill har plass til { $most } navn. Start et nytt spill med de nye spillerne.
no-too-many-laps = Et spill kan ha høyst { $most } omganger. Legg til færre, eller start et nytt spill.
no-foreign-rule = Dette spillet har ingen regel { $rule }, så utelat den. Foruten laps har det { $rules }.
no-stake-rule = «{ $text }» er ikke et verdikort, eller står oppført to ganger. Oppgi innsatser for AD, KD, QD, JD og 10D.
no-removed = «{ $text }» kan ikke tas ut av kortstokken. Oppgi ett av de 52 kortene, for eksempel kløver knekt.
no-deck-too-small = { $cards } kort holder ikke til { $count } spillere. Spill med flere par.
no-this-is-komet = Det hører til et annet spill: her spilles Komet. Avslutt en runde ved å telle restkortene.
no-this-is-svarteper = Det hører til et annet spill: her spilles Svarteper. Avslutt en runde ved å oppgi taperen.
no-draws-not-tracked = Dette spillet følger ikke trekkingen. Oppgi parene, eller bare taperen.
no-game-over = Spillet er over. Forleng det med en omgang, eller start et nytt.
no-deal-not-open = Ingen runde pågår. Start en ny runde først.
no-deal-open = En runde pågår. Oppgi først hvordan den endte, eller stryk den som feilgiving.
no-awaits-comet-holder = En hånd er tom, så runden er ferdigspilt. Si hvem som har kometen.
no-awaits-loser = Alle par ligger på bordet. Si hvem som ble sittende med Svarteper.
no-nobody-is-out = Ingen har gått ut ennå. Oppgi hvem som har kometen når dere teller restkortene.
no-told-by-highlights = Denne runden følges ikke lenger kort for kort. Meld innsatsene, og tell restkortene til slutt.
no-hands-unknown = Hendene telles ikke i denne runden, så det er ikke noe å telle om. Spill videre, og oppgi hvordan den ender.
no-unknown-player = «{ $text }» sitter ikke ved bordet. Velg blant { $players }.
no-not-a-card = «{ $text }» er ikke et kort. Skriv for eksempel H7, ♥7 eller «hjerter sju».
no-not-in-deck = Dette spillet spilles uten { $card }. Se på kortet igjen.
no-bad-picture = «{ $text }» kan ikke brukes som navn på et bilde. Bruk 1 til { $most } tegn, eller dropp navnene.
no-card-on-table = Noen har allerede lagt { $card }. Se på kortet igjen, eller angre hvis den føringen var feil.
no-picture-on-table = Bildeparet «{ $text }» ligger allerede på bordet. Oppgi et annet bilde, eller angre hvis den føringen var feil.
no-not-your-lead = { $player } spiller ut nå. Oppgi det utspillet, eller angre hvis forrige kort havnet på feil spiller.
no-must-follow = Neste kort må være { $card }. Dukker det ikke opp, kan bordet overstyre med en stopp.
no-card-needed = Det er ikke noe kort å følge på, for { $player } spiller ut. Si hvilket kort det er.
no-still-due = Det er ingen stopp: noen har fortsatt { $card }. Se en gang til.
no-nothing-played = Ingen kort er spilt, så det er ingen stopp. { $player } spiller ut.
no-not-two-cards = Et par er to kort. Oppgi begge.
no-same-card-twice = Det er { $card } to ganger. Oppgi makkeren også.
no-pair-by-rank = Det er ikke et par: { $first } og { $second }. Et par har samme valør.
no-pair-by-colour = Det er ikke et par: { $first } og { $second }. Et par har samme valør og samme farge, rød eller svart.
no-pictures-differ = «{ $first }» og «{ $second }» er ikke et par. Et par er samme bilde to ganger.
no-not-your-draw = Nå skal { $player } trekke fra { $from }.
no-draw-needs-both-sides = Skal bordet overstyre trekkingen, trengs to ulike spillere: hvem som trekker, og fra hvem.
no-too-few-for-a-pair = { $player } har { $count ->
        [0] ingen kort
       *[other] bare ett kort
    } og kan ikke legge ned et par. Oppgi trekkingen som mangler, eller tell hendene på nytt.
no-nobody-to-draw-from = Bare én spiller har kort, så ingen kan trekke. Legg ned de siste parene, eller oppgi taperen.
no-empty-offerer = { $player } har ingen kort å trekke fra. Oppgi en annen, eller tell hendene på nytt.
no-empty-loser = { $player } har ingen kort og kan ikke bli sittende med Svarteper.
no-count-missing = Antall kort mangler for { $players }. Oppgi antallet for alle.
no-counted-twice = { $player } er telt to ganger. Oppgi ett antall per spiller.
no-empty-hand = { $player } må ha minst ett kort: bare den som går ut, er uten.
no-wrong-total = Hendene blir til sammen { $count }, men det skal være { $cards } kort. Tell igjen.
no-winner-has-cards = { $player } gikk ut og har altså ingen restkort. Oppgi bare de andres kort.
no-too-many-cards = { $player } kan ha høyst { $count } kort. Tell igjen.
no-more-than-the-deck = Det blir { $count } kort, og høyst { $most } kan være igjen. Tell en gang til.
no-other-winner = Ifølge kortene som er ført, var det { $player } som gikk ut.
no-other-count = Ifølge kortene som er ført, har { $player } { $count } kort igjen. Tell en gang til.
no-transfer-to-self = { $player } står på begge sider av overføringen. Oppgi to ulike spillere.
no-winner-holds-comet = { $player } gikk ut og kan ikke ha kometen. Oppgi hvem som har den.
no-comet-was-played = Kometen ble spilt i denne runden, så ingen sitter med den. Ikke oppgi den hos noen.
no-comet-holder-needed = Kometen ble aldri spilt, så noen har den. Si hvem.
no-not-a-star-card = Det ligger ingen innsats på { $card }. Verdikortene er ruter ess, konge, dame, knekt og 10.
no-stake-named-twice = To spillere står oppført for { $card }. Oppgi bare den som spilte kortet.
no-stake-taken = { $player } har allerede tatt innsatsen på { $card }.
no-stakes-closed = Kometen har falt, så innsatsen på { $card } blir liggende. Hvis det kortet kom først: angre, og før dem inn i riktig rekkefølge.
no-too-many-stakes = { $player } har { $count ->
        [0] ikke spilt flere kort
        [one] bare spilt ett kort til
       *[other] bare spilt { $count } kort til
    }, og det holder ikke til de innsatsene. Sjekk antallet og hvem som tok hva.
no-card-to-claim = { $player } har ingen kort igjen å spille. Avslutt runden ved å telle restkortene.
no-nothing-to-undo = Det er ingenting å angre: spillet har ikke begynt.
no-unknown-deal = Det finnes ingen ferdig runde { $deal }. { $count ->
        [0] Ingen er ferdig ennå.
        [one] Bare runde 1 er ferdig.
       *[other] Velg en fra 1 til { $count }.
    }

## Requests that never reach the referee

bad-request = Forespørselen kan ikke leses. Se /docs for hvordan den skal se ut.
bad-encoding = Linje { $line } er ikke tekst, eller blander to tegnkodinger. Lagre som ren tekst i UTF-8.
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
        [flag] true eller false
        [list] en liste i hakeparenteser
        [time] et tidspunkt fra 1970 eller senere, skrevet som 2026-01-31T19:30:00Z
        [text] tekst i anførselstegn
       *[object] et objekt i krøllparenteser
    }.
bad-range = { $field } må være fra { $least } til { $most }.
bad-text = { $field } må være én linje med høyst { $most } tegn.
bad-idempotency-key = En Idempotency-Key må ha 1 til { $most } tegn.
bad-if-match = If-Match må inneholde spillets seq i anførselstegn, for eksempel "17".
bad-export = Dette er ikke et bord eksportert fra Kortbord: "format": "kortbord-table" eller "version" mangler. Velg den eksporterte filen.
bad-export-version = Eksporten har versjon { $version }, fra et nyere Kortbord. Oppgrader serveren for å importere den.
in-import = Ingenting ble importert: det er en feil i spill { $game } i filen, ved { $entry ->
        [0] starten
       *[other] føring { $entry }
    }. { $why }
unauthorized = Nøkkelen mangler, eller hører ikke til noe bord. Be noen ved bordet om lenken.
operator-key-needed = På denne serveren trengs driftsnøkkelen for å lage eller importere et bord. Spør den som driver serveren.
watch-only = Med denne nøkkelen kan man bare se på. Be noen ved bordet om spillelenken.
not-found = Det finnes ikke noe slikt her, eller det hører til et annet bord. Sjekk adressen og nøkkelen.
stranger = Ingen som heter «{ $text }» har spilt ved dette bordet. Sjekk stavingen.
method-not-allowed = Denne adressen tar ikke imot den metoden. Se /docs for hvilke den tar imot.
body-stalled = Forespørselen kom aldri helt fram, og ingenting ble ført. Send den på nytt.
key-reused = Samme Idempotency-Key er allerede brukt til en annen forespørsel. Bruk en ny nøkkel for hver ny forespørsel.
stale = Spillet har gått videre, så dette ble ikke ført. Se etter, og før det inn på nytt hvis det fortsatt mangler.
stale-after = Spillet har gått videre (sist: { $what }), så dette ble ikke ført. Før det inn på nytt hvis det fortsatt mangler.
limit-body = En forespørsel kan være høyst { $most } MiB. Send mindre om gangen.
limit-import = En import kan være høyst { $most } MiB, og ingen eksport er større. Velg filen slik den ble eksportert.
limit-batch = En bunke kan ha høyst { $most } føringer, og høyst { $resums } som retter en runde eller avslutter spillet. Del den opp.
limit-entries = Et spill rommer høyst { $most } føringer. Avslutt dette, og start et nytt.
limit-games = Et bord rommer høyst { $most } spill. Lag et nytt bord, eller slett gamle spill.
limit-table = Bordet er fullt. Lag et nytt bord, eller eksporter dette og slett gamle spill.
too-many-tables = For mange nye bord fra denne adressen. Prøv igjen om { $seconds } { $seconds ->
        [one] sekund
       *[other] sekunder
    }.
too-many-streams = For mange ser på samtidig. Lukk en fane eller en skjerm, og prøv igjen.
storage-failed = Serveren kan ikke lagre akkurat nå; disken kan være full. Tidligere føringer er trygge. Når det er plass, se etter om denne er med før du fører den igjen.
