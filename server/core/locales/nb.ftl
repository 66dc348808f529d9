### What the service says in Norwegian bokmål, model-written.

## Cards, and lists

list = { $most } og { $last }
card = { card-name }
card-name = { $suit ->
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
star-rank = { $rank ->
        [A] esset
        [K] kongen
        [Q] damen
        [J] knekten
       *[other] tieren
    }
joker-name = joker
joker = jokeren

## What comes next

next-deal = Runde { $deal }{ $total ->
        [0] { "" }
       *[other] { " " }av { $total }
    }: { $player } gir.
game-over = Spillet er over: { $players } { $count ->
        [one] vinner
       *[other] deler seieren
    }.
game-over-unplayed = Spillet er over. Ingen vinner, siden ingen ved bordet har spilt en runde.

## Payments, and the sheet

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
line-start = { $player } starter på { $score }.
title-lowest-wins = { $title }, færrest vinner
title-highest-wins = { $title }, flest vinner
csv-deal = Runde
csv-dealer = Giver
csv-star = Stjernen
csv-change = Endring for { $player }
csv-marks = Merknad
csv-why = Hva som skjedde
csv-amended = Rettet.
csv-inserted = Lagt til i ettertid.
csv-restated = Annen giver eller spillere.
csv-struck = Strøket.
csv-overruled = Registrert likevel.

## Entries, as short phrases

did-deal = { $player } ga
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
did-undo = en registrering ble angret
did-redo = en angret registrering kom tilbake
did-strike = strykingen av runde { $deal }
did-insert = tillegget av runde { $deal }
did-put-back = runde { $deal }, som ble satt tilbake
did-restate = giver eller spillere i runde { $deal }
did-join = { $from } ble { $to }
did-unjoin = { $from } og { $to } ble to spillere igjen
did-result = resultatet av runde { $deal }
did-overrule = { $what } (registrert likevel)
did-name-dealer = { $player } gir
did-start = { $player } starter på { $score }
did-rotate = det gikk på rundgang
did-keep-dealers = senere givere slik det er registrert
did-make-up-turns = givere som ble hoppet over, gir senere
did-with-more = { $what }, og { $count } til

## Events that are not yet accepted

entry-deal = { $dealer } gir
entry-due-deal = En ny runde
entry-undo = Angre
entry-void = Feilgiving
entry-finish = Spillet avsluttes
entry-extend = En omgang til
entry-recount = Ny opptelling
entry-seating = Nye plasser: { $players }
entry-redo = Gjør om
entry-strike = Runden strykes
entry-insert = En glemt runde legges til før denne
entry-put-back = En strøket runde settes tilbake før denne
entry-restate = Runden får annen giver eller andre spillere
entry-join = { $from } og { $to } blir samme spiller
entry-unjoin = { $from } og { $to } blir to spillere igjen
entry-amend = Rettet: { $entry }

## Calls

call-dealt = Runde { $deal }: { $player } gir{ $chips ->
        [0] { "" }
       *[other] { " " }og betaler { $chips }
    }.
call-dealt-twice = { $player } har allerede gitt i denne omgangen.
call-player-out = { $player } er tom for kort.
call-repeated-transfer = Den samme overføringen er allerede registrert siden forrige runde.
call-same-as-deal = Det er samme resultat som i runde { $deal }. Er den registrert to ganger?
call-overruled = Registrert likevel, mot dommerens innvending.
call-deal-over = Runde { $deal } er over: { $outcome }.
call-amended = Runde { $deal } er rettet
call-struck = Runde { $deal } er strøket
call-inserted = Runde { $deal } er lagt til
call-put-back = Runde { $deal } teller igjen
call-restated = Runde { $deal } har annen giver eller andre spillere
call-corrected = { $what }{ $count ->
        [0] , og stillingen er den samme
       *[other] { ": " }{ $changes }
    }.
call-voided = Feilgiving. Alt er som før, og { $player } gir på nytt.
call-recounted = Kortene på hånden er telt på nytt.
call-extended = Spillet har nå { $laps } { $laps ->
        [one] omgang
       *[other] omganger
    }.
call-reopened = Spillet er ikke lenger slutt{ $count ->
        [0] { "." }
        [one] , men har 1 runde igjen.
       *[other] , men har { $count } runder igjen.
    }
call-resized = Spillet har nå { $to } runder i alt, i stedet for { $from }.
call-end-score-dropped = Spillet slutter ikke lenger ved { $score }, men når omgangene er spilt.
call-undone = Angret: { $what }.
call-redone = Tilbake igjen: { $what }.
call-uneven-finish = Ikke alle har gitt like mange ganger. { $count ->
        [0] Ingen hel omgang ble spilt.
       *[other] Etter siste hele omgang ledet { $players }.
    }
call-renamed = { $from } heter nå { $to }.
call-unjoined = { $from } og { $to } er to spillere igjen.

## The referee's refusals

can-overrule = { $why } Er dere sikre, kan dere registrere det likevel.
no-out-of-range = «{ $label }» må være mellom { $least } og { $most }.
no-bad-reason = Grunnen må være én linje med høyst { $most } tegn.
no-undo-in-batch = Å angre, gjøre om, slå sammen navn eller skille dem går ikke sammen med annet. Gjør det i en egen forespørsel.
no-player-count = Et spill trenger { $least } til { $most } spillere, ikke { $count }.
no-bad-name = «{ $text }» kan ikke brukes som navn. Bruk 1 til { $most } synlige tegn, på én linje.
no-name-twice = { $text } står oppført to ganger. Gi hver spiller sitt eget navn.
no-sat-together = { $players } har sittet ved bordet samtidig, så de er to spillere. Velg et annet navn.
no-not-joined = De to navnene er ikke slått sammen i dette spillet. Oppgi først det gamle navnet og så det som ble stående.
no-joined-since = Siden den gang er { $from } og { $to } slått sammen til én spiller. Ta det tilbake først.
no-too-many-names = Ett spill har plass til { $most } navn. Start et nytt spill med de nye spillerne.
no-too-many-laps = Et spill kan ha høyst { $most } omganger. Legg til færre, eller start et nytt spill.
no-foreign-rule = Dette spillet har ingen regel som heter { $rule }, så utelat den. Velg blant: laps, { $rules }.
no-deck-too-small = { $cards } kort holder ikke til { $count } spillere. Spill med flere par.
no-game-over = Spillet er over. Forleng det med en omgang, eller start et nytt.
no-deal-not-open = Ingen runde pågår. Start en ny runde først.
no-deal-open = En runde pågår. Registrer først hvordan den endte, eller stryk den som feilgiving.
no-hands-unknown = Kortene på hånden telles ikke i denne runden. Spill videre, og registrer hvordan den ender.
no-unknown-player = «{ $text }» sitter ikke ved bordet. Velg blant { $players }.
no-not-a-card = «{ $text }» er ikke et kort. Skriv for eksempel H7, ♥7 eller «hjerter sju».
no-not-in-deck = Dette spillet spilles uten { $card }. Se på kortet igjen.
no-card-on-table = Noen har allerede lagt { $card }. Se på kortet igjen, eller angre hvis den registreringen var feil.
no-count-missing = Antall kort mangler for { $players }. Oppgi antallet for alle.
no-counted-twice = { $player } er telt to ganger. Oppgi ett antall per spiller.
no-empty-hand = { $player } må ha minst ett kort: bare den som går ut, er uten.
no-wrong-total = Det blir { $count } kort til sammen, men det skal være { $cards }. Tell igjen.
no-transfer-to-self = { $player } kan ikke gi sjetonger til seg selv. Oppgi to ulike spillere.
no-nothing-to-undo = Det er ingenting å angre: spillet har ikke begynt.
no-nothing-to-redo = Det er ingenting å gjøre om: det går bare rett etter at noe er angret. Registrer det på nytt i stedet.
no-no-place-before = Den glemte runden kan ikke bli nummer { $deal }. Velg fra 1 til { $last }.
no-not-struck = Ingen slik runde er strøket før runde { $deal }. Den kan allerede være tilbake: se i protokollen.
no-struck-with-both = To som satt med i den runden, er siden blitt én spiller, { $player }. Gjør dem til to igjen først, eller legg til runden på nytt.
no-not-a-result = Resultatet må være registreringen som avslutter en runde, for eksempel tally, uten amends.
no-result-needed = Med andre spillere trenger runde { $deal } et nytt resultat. Oppgi hvordan den endte.
no-too-many-mends = I dette spillet går det ikke an å stryke, legge til eller endre flere runder. Rett et resultat i stedet, eller start et nytt spill.
no-unknown-deal = Det finnes ingen ferdig runde { $deal }. { $count ->
        [0] Ingen er ferdig ennå.
        [one] Bare runde 1 er ferdig.
       *[other] Velg en fra 1 til { $count }.
    }

## For forms and lists

label-chips = Sjetonger
flag-on = Ja
flag-off = Nei
wish-range = { $label }: velg et helt tall fra { $least } til { $most }.
rule-laps = Omganger
rule-laps-unset = Ingen fast lengde

## Lines of text

say-example = { $why } En linje som virker: «{ $example }»
say-offer = { $why } Mente du «{ $line }»?
say-not-a-player = Ingen her heter «{ $word }».
say-readings = { $why } Skriv en av disse: { $lines }.
say-quoted = «{ $text }»
say-empty = Linjen er tom.
say-unknown = «{ $word }» er verken en spiller, et kort eller et ord som dommeren kan.
say-misspelt = «{ $word }» er ikke til å forstå. Mente du «{ $meant }»?
say-out-of-place = «{ $word }» er ikke til å forstå akkurat der.
say-negation = «{ $word }» sier hva som ikke skjedde. Si bare det som skjedde.
say-question = «{ $word }» gjør det til et spørsmål. Si bare det som skjedde.
say-condition = «{ $word }» gjør det usikkert. Si bare det som skjedde.
say-two-ways = Det kan bety mer enn én ting.
say-one-number = «{ $word }» kan være ett enkelt tall, og bare hele tall med rene sifre teller. Skriv mellomrom mellom to tall, og ingenting inne i ett.
say-sum = «{ $word }» ser ut som et regnestykke. Oppgi svaret som ett tall.
say-blank = Noe mangler mellom to kommaer. Skriv 0 for ingenting.
say-shorthand = Det er en kortform, og leses ikke som en setning. Si det med navn og verb, eller skriv det uten punktum.
say-exclamation = «{ $word }» er et vanlig ord. Skriv mer av navnet hvis du mener { $player }.
say-other-deal = Dette er runde { $deal }, ikke runde { $word }. Begynn linjen med «rett runde» og nummeret for å endre en tidligere runde.
say-by-whom = Si hvilken spiller det var.
say-amend-what = Si etter rundens nummer hva resultatet skal være.
say-overrule-what = Bare et stopp, et trekk eller resultatet av en runde kan registreres likevel. Si det helt, med verb.
say-one-at-a-time = Alt dette kan ikke registreres på én gang. Si én ting om gangen.
say-too-long = En setning eller en kommando kan ha høyst { $most } ord. Del den opp.
say-no-entry = «{ $word }» er en kommando i programmet kort, og registrerer ingenting i spillet.
say-already-counted = Runde { $deal } er allerede regnet med. Si «ny runde» først for å starte den neste, eller begynn linjen med «rett runde { $deal }» for å endre denne.
say-choice = «{ $word }» er ikke en av { $choices }.
say-value = «{ $word }» { $sort ->
    [deal] er ikke nummeret på en runde
    [nothing] kan ikke stå etter det valget
   *[word] er ikke et heltall
}.
say-missing = «{ $word }» trenger også { $sort ->
    [deal] nummeret på en runde
    [number] et tall
    [counts] et tall for hver spiller
    [players] navnene på spillerne
    [result] hvordan runden endte
    [card] et kort
    [name] navnet på en spiller
   *[word] et ord etter seg
}.
say-other-game = «{ $word }» hører til et annet spill.
say-twice = { $word } er oppgitt to ganger.
say-join-needs-two = Oppgi begge skrivemåtene, som «join Sia Cia». En lenke til et bord kan bare brukes fra skallet.
say-a-deal = ny runde
say-an-undo = angre
say-a-redo = gjør om
say-a-misdeal = feilgiving
say-a-finish = avslutt spillet
say-a-strike = stryk runde { $deal }
say-an-amendment = Rett runde { $deal }: { $result }
say-too-little = Det går ikke fram hva som skal registreres.
say-corrects-what = Det går ikke fram hva som rettes. Si det igjen, slik det skal være.
say-who-are-the-rest = Det går ikke fram hvem de andre er. Si navnet på hver av dem.
answer-score = { $player } har { $amount } og ligger på { $place }. plass.
answer-leader = { $players } { $count ->
    [one] leder
   *[other] deler ledelsen
} med { $amount }.
answer-no-leader = Ingen leder ennå.
answer-dealer = { $player } er giver i runde { $deal }.
answer-deals-left = { $count ->
    [one] Dette er den siste runden av { $total }.
   *[other] Det er { $count } runder igjen av { $total }, runde { $deal } medregnet.
}
answer-no-length = Spillet har ikke noe fast antall runder. Dette er runde { $deal }.
say-open-quote = Et anførselstegn blir aldri avsluttet: { $word }
say-control-code = Linjen inneholder en kontrollkode, for eksempel en fargekode fra en terminal. Fjern den, eller skriv linjen på nytt.
say-which-player = «{ $word }» passer på flere spillere: { $choices }. Skriv mer av navnet.
say-name-or-card = «{ $word }» kan være { $player } eller et kort. Skriv mer av navnet, eller stav kortet på en annen måte.
say-counts-in-order = Oppgi ett tall hver for { $players }, i den rekkefølgen. Du oppga { $count }.
say-counts-by-name = På en linje med --and skriver du hvert antall med hele navnet, som Anna=3.
say-and-joins-entries = --and må ha en registrering på hver side, som «deal --and claim Cia E».
say-players-with-commas = Oppgi minst to spillere. Skriv komma og ingen mellomrom mellom dem, som --players Anna,Bo,Cia.
say-insert-what = Skriv etter rundens nummer hvordan den endte, som når en runde er slutt.
say-put-back-which = Flere runder er strøket der. Skriv etter nummeret hvordan den du mener, endte.
say-restate-what = Oppgi hva som var annerledes i runden: --dealer, --players eller resultatet.
say-not-a-count = «{ $word }» er ikke et antall kort. Skriv for eksempel Anna=3.
limit-line = En linje kan ha høyst { $most } tegn. Send mindre om gangen.
foreign-origin = En side på { $origin } kan ikke lage bord her. Åpne Kortbords egen side. Den som driver serveren, kan også oppgi adressen med --allow-origin, eller med --public-url hvis den er serverens egen.
