### Komet in Norwegian bokmål. Model-written.

## What comes next

next-due = Hvem har { $card }?
next-lead = { $player } spiller ut.
next-comet-holder = Hvem har kometen?
next-highlights = Registrer hver innsats som tas, og tell kortene når noen har gått ut.
next-tally = Innsatsene er stengt. Tell kortene når noen har gått ut.

## Payments

pay-dealing = { $chips ->
        [0] { $player } gir og trenger ikke legge noe på stjernen.
       *[other] { $player } gir og legger { $chips } på stjernen.
    }
pay-stake = { $player } tar { $chips } { $chips ->
        [one] sjetong
       *[other] sjetonger
    } på { $card }.
pay-cards = { $from } betaler { $chips } til { $to } for { $cards } restkort.
pay-doubled = { $from } betaler { $cards } × 2 = { $chips } til { $to }, dobbelt for kometen.

## Entries, as short phrases

did-play = { $player } spilte { $card }
did-reassign = flyttingen av { $card } til { $player }
did-replace = byttet av { $card } med { $really }
did-stop = stoppen
did-claim = { $player } tok { $card }
did-comet = kometen falt
did-hold-comet = { $player } hadde kometen
did-go-out = { $player } gikk ut
did-keep = { $player } { $cards }
did-keep-comet = { $player } { $cards } med kometen
did-claim-before-comet = { $player } tok { $card } før kometen
did-withdraw = tilbakekallingen av { $card }
did-withdraw-comet = tilbakekallingen av kometen

## Events that are not yet accepted

entry-due-card = neste kort
entry-play = { $player } spiller { $card }
entry-reassign = Det var { $player } som spilte { $card }
entry-replace = Det var { $really }, ikke { $card }
entry-stop = Stopp
entry-claim = { $player } tar innsatsen på { $card }
entry-withdraw = Tatt tilbake: { $card }
entry-comet-played = Kometen spilles
entry-comet-held = { $player } har kometen
entry-tally = { $winner } går ut
entry-transfer = { $from } betaler { $chips } til { $to }

## Calls

call-stop = Stopp! { $player } spiller ut.
call-comet = Komet!
call-comet-by = { $player }, si «komet»!
call-stakes-closed = Innsatsene er stengt.
call-reassigned = Det var { $player }, ikke { $from }, som spilte { $cards }.
call-replaced = Det var { $really }, ikke { $card }.
call-sequence = Rekken gikk fra { $first } til { $last }.
call-moved-down = { $player } spilte ikke { $card }. Resten av rekken flyttes ned ett kort.
call-stake-closed = Kometen har falt, så innsatsen på { $card } blir liggende.
call-stake-returned = { $player } gir tilbake { $chips } fra { $card }.
call-withdrawn = Ingen har spilt { $card }.
call-withdrawn-comet = Kometen har ikke falt.

## The referee's refusals

no-stake-rule = «{ $text }» er ikke et verdikort, eller står oppført to ganger. Oppgi innsatser for ruter ess, konge, dame, knekt og 10.
no-this-is-komet = Det hører til et annet spill: her spilles Komet. Avslutt en runde ved å telle restkortene.
no-awaits-comet-holder = Noen har gått ut, så runden er ferdigspilt. Si hvem som har kometen.
no-nobody-is-out = Ingen har gått ut ennå. Oppgi hvem som har kometen når dere teller restkortene.
no-told-by-highlights = Denne runden følges ikke lenger kort for kort. Registrer innsatsene, og tell restkortene til slutt.
no-not-your-lead = { $player } spiller ut nå. Oppgi det utspillet, eller flytt forrige kort til riktig spiller.
no-must-follow = Neste kort må være { $card }. Dukker det ikke opp, kan dere registrere en stopp likevel.
no-card-needed = Det er ikke noe kort å følge på, for { $player } spiller ut. Si hvilket kort det er.
no-still-due = Det er ingen stopp: noen har fortsatt { $card }. Se en gang til.
no-nothing-played = Ingen kort er spilt, så det er ingen stopp. { $player } spiller ut.
no-winner-has-cards = { $player } gikk ut og har altså ingen restkort. Oppgi bare de andres kort.
no-too-many-cards = { $player } kan ha høyst { $count } kort. Tell igjen.
no-more-than-the-deck = Det blir { $count } kort, og høyst { $most } kan være igjen. Tell igjen.
no-other-winner = Ifølge kortene som er registrert, var det { $player } som gikk ut.
no-other-count = Ifølge kortene som er registrert, har { $player } { $count } kort igjen. Tell igjen.
no-winner-holds-comet = { $player } gikk ut og kan ikke ha kometen. Oppgi hvem som har den.
no-comet-was-played = Kometen ble spilt i denne runden, så ingen sitter med den. Oppgi at den ble spilt.
no-comet-holder-needed = Kometen ble aldri spilt, så noen har den. Si hvem.
no-not-a-star-card = Det ligger ingen innsats på { $card }. Verdikortene er ruter ess, konge, dame, knekt og 10.
no-stake-named-twice = To spillere står oppført for { $card }. Oppgi bare den som spilte kortet.
no-stake-taken = { $player } har allerede tatt innsatsen på { $card }.
no-stakes-closed = Kometen har falt, så innsatsen på { $card } blir liggende. Hvis det kortet kom først: angre, og registrer dem i riktig rekkefølge.
no-too-many-stakes = { $player } har { $count ->
        [0] ikke spilt flere kort
        [one] bare spilt ett kort til
       *[other] bare spilt { $count } kort til
    }, og det holder ikke til de innsatsene. Sjekk antallet og hvem som tok hva.
no-card-to-claim = { $player } har ingen kort igjen å spille. Avslutt runden ved å telle restkortene.
no-taker-left-out = { $player } tok innsatsen på { $card }, men er ikke lenger med i runden. Oppgi hvem som tok hvilke innsatser.
no-not-played = Ingen står oppført for { $card } i denne runden. Velg et kort som er registrert.
no-not-a-highlight = Runden ble fulgt kort for kort da { $card } ble spilt. Rett det kortet, eller innsatsene når runden er slutt.
no-already-theirs = { $player } står allerede oppført for { $card }. Oppgi en annen spiller eller et annet kort.
no-first-lead = Bare { $player }, som var forhånd, kan ha spilt { $card }. Hvis giveren er feil, stryk runden som feilgiving og begynn på nytt.
no-would-be-out = Da ville { $player } ha gått tom for kort tidligere. Se på kortet igjen, eller tell kortene på hånden på nytt.
no-is-a-highlight = Registreringen av { $card } hører ikke til noen rekke. Ta den tilbake, og registrer riktig kort.
no-same-card = Kortet er allerede registrert som { $card }. Si hvilket kort det egentlig var.
no-out-of-suit = Med { $card } der får ikke rekken plass i kortfargen. Se på kortet igjen, eller ta bort et som aldri ble spilt.
no-would-be-twice = Da ville { $card } ha blitt spilt to ganger. Rett det kortet først, eller angre tilbake til det.
no-would-be-due = Da ville { $due } ha kommet før { $card }. Se på kortet igjen, eller angre tilbake dit.
no-would-lead = Da kunne bare { $player } ha spilt ut { $card }. Se på kortet igjen, eller angre tilbake til det.
no-would-close-stake = Da ville kometen ha falt før { $card } ble tatt. Ta tilbake den innsatsen først.
suggest-reassign = Antallene stemmer hvis det var { $player } som spilte { $count ->
        [one] { $cards }
       *[other] ett av disse: { $cards }
    }.

## For forms and lists

csv-deals-won = Vunne runder
csv-net-chips = Sjetonger netto
csv-held-comet = Satt med kometen
kind-komet = Komet
kind-komet-about = Flest sjetonger vinner
kind-komet-score = Sjetonger
rule-starting_chips = Sjetonger ved start
rule-stakes = Giverens innsatser
rule-comet_after_stop = Hvem som helst kan spille kometen etter en stopp
rule-refill = Giveren
rule-refill-add = Legger til på stjernen
rule-refill-top_up = Fyller bare på stjernen
rule-comet_closes_stakes = Kometen stenger innsatsene
rule-opening_star = Sjetonger på stjernen ved start

## Lines of text

say-not-a-taker = «{ $word }» sier ikke hvem som tok en innsats. Skriv for eksempel A=Anna, eller A=- for ingen.
say-taker-stays = «{ $word }» tar bort en innsats, og det krever --amend eller --overrule.
say-no-winner = Oppgi hvem som gikk ut: skriv navnet først, eller gi spilleren 0 kort.
say-one-comet = Det finnes bare én komet, så oppgi høyst én som har den.
say-not-a-star-card = Det ligger ingen innsats på { $word }. Verdikortene er ruter ess, konge, dame, knekt og 10.
say-which-suit = Si også hvilken kortfarge { $word } har.
say-which-verb = Si hva { $word } gjorde med det kortet, for eksempel «tok» eller «spilte». Kort på hånden oppgis bare med antall.
say-end-alone = Si hvordan runden endte på en egen linje. Bare innsatsene og kometen kan være med.
say-a-tally = { $player } gikk ut, { $counts }{ $comet ->
        [held] { " " }med kometen
       *[played] { "" }
    }
answer-komet = { $count } { $count ->
    [one] sjetong
   *[other] sjetonger
}
answer-stake = Det ligger { $amount } på { $card }.
answer-stake-to-come = Det ligger { $amount } på { $card } når { $dealer } har gitt, og { $before } fram til da.
answer-stake-taken = { $player } har tatt innsatsen på { $card }.
say-a-stop = stopp
say-which-card = Si hvilket kort { $word } tok.
