### Svarteper in Norwegian bokmål. Model-written.

## Pairs

picture-pair = bildeparet «{ $name }»
any-pair = et par
is-a-pair = Ja, det kan legges ned: { $pair }.

## What comes next

next-draw = { $player } trekker fra { $from }.
next-pairs = { $pairs ->
        [0] Hvem ble sittende med Svarteper?
        [one] Ett par gjenstår.
       *[other] { $pairs } par gjenstår.
    }

## Entries, as short phrases

did-lose = { $player } ble sittende med Svarteper
did-pair = { $player } la ned { $pair }
did-move-pair = flyttingen av { $pair } til { $player }
did-draw = { $player } trakk fra { $from }

## Events that are not yet accepted

entry-pair = { $player } legger et par
entry-move-pair = Det var { $player } som la paret
entry-draw = En trekking
entry-loser = { $player } blir Svarteper

## Calls

call-drew = { $player } trakk fra { $from }.
call-paired = { $player } legger ned { $pair }.
call-pair-moved = Det var { $player }, ikke { $from }, som la ned { $pair }.
call-late-pair = { $player } kunne ha lagt ned det paret tidligere.
call-missed-pair = { $player } må ha et par på hånden. Se en gang til!

## The referee's refusals

no-removed = «{ $text }» kan ikke tas ut av kortstokken. Oppgi ett av de 52 kortene, for eksempel kløver knekt.
no-this-is-svarteper = Det hører til et annet spill: her spilles Svarteper. Avslutt en runde ved å oppgi taperen.
no-draws-not-tracked = I dette spillet registreres ikke trekkingen. Registrer parene, eller bare taperen.
no-awaits-loser = Alle par ligger på bordet. Si hvem som ble sittende med Svarteper.
no-bad-picture = «{ $text }» kan ikke brukes som navn på et bilde. Bruk 1 til { $most } tegn, eller dropp navnene.
no-picture-on-table = Bildeparet «{ $text }» ligger allerede på bordet. Oppgi et annet bilde, eller angre hvis den registreringen var feil.
no-not-two-cards = Et par er to kort. Oppgi begge.
no-same-card-twice = Det er { $card } to ganger. Oppgi makkeren også.
no-pair-by-rank = Det er ikke et par: { $first } og { $second }. Et par har samme valør.
no-pair-by-colour = Det er ikke et par: { $first } og { $second }. Et par har samme valør, og begge er røde eller begge svarte.
no-pictures-differ = «{ $first }» og «{ $second }» er ikke et par. Et par er samme bilde to ganger.
no-not-your-draw = Nå skal { $player } trekke fra { $from }.
no-draw-needs-both-sides = En trekking utenom tur krever to ulike spillere. Si hvem som trekker, og fra hvem.
no-too-few-for-a-pair = { $player } har { $count ->
        [0] ingen kort
       *[other] bare ett kort
    } og kan ikke legge ned et par. Oppgi trekkingen som mangler, eller tell kortene på nytt.
no-such-pair = Det ligger ikke noe slikt par på bordet. Oppgi ett kort i et par som er lagt, eller bildet.
no-already-their-pair = { $player } står allerede oppført for det paret. Oppgi en annen spiller eller et annet par.
no-nobody-to-draw-from = Bare én spiller har kort, så ingen kan trekke. Legg ned de siste parene, eller oppgi taperen.
no-empty-offerer = { $player } har ingen kort å trekke fra. Oppgi en annen, eller tell kortene på nytt.
no-empty-loser = { $player } har ingen kort og kan ikke bli sittende med Svarteper.

## For forms and lists

kind-svarteper = Svarteper
kind-svarteper-about = Unngå Svarteper
kind-svarteper-score = Tap
rule-variant = Kortstokk
rule-variant-norwegian = Norsk, 51 kort
rule-variant-joker = Med joker, 53 kort
rule-variant-old_maid = Old Maid, 51 kort
rule-variant-pictures = Bildekort
rule-removed = Kort som tas ut
rule-pairing = Et par er
rule-pairing-rank_and_colour = Samme valør, begge røde eller begge svarte
rule-pairing-rank = Samme valør
rule-picture_pairs = Bildepar
rule-first_offer = Begynner
rule-first_offer-left_of_dealer = Spilleren til venstre for giveren
rule-first_offer-dealer = Giveren
rule-after_out = Når den som skal tilby, er tom for kort
rule-after_out-next_offers = Neste spiller tilbyr
rule-after_out-next_draws = Neste spiller trekker
rule-track_draws = Dommeren følger trekkingen
rule-draw_from = Man trekker fra
rule-draw_from-right = Hånden til høyre
rule-draw_from-left = Hånden til venstre

## Lines of text

say-no-draw-due = Ingen står for tur til å trekke, så det holder ikke med et navn. Skriv «loser» foran navnet hvis { $word } satt igjen med Svarteper.
say-loser-only = I Svarteper er rundens resultat ett navn: den som tapte.
answer-svarteper = { $count } tap
say-not-the-odd-card = Det kortet er ikke Svarteper i dette spillet. Si hvem som tapte.
