### Komet in Swedish. Model-written.

## What comes next

next-due = Vem har { $card }?
next-lead = { $player } spelar ut.
next-comet-holder = Vem har kometen?
next-highlights = För in varje insats som tas, och räkna korten när någon har gått ut.
next-tally = Insatserna är stängda. Räkna korten när någon har gått ut.

## Payments

pay-dealing = { $chips ->
        [0] { $player } ger och behöver inte lägga något på stjärnan.
       *[other] { $player } ger och lägger { $chips } på stjärnan.
    }
pay-stake = { $player } tar { $chips } { $chips ->
        [one] mark
       *[other] marker
    } på { $card }.
pay-cards = { $from } betalar { $chips } till { $to } för { $cards } restkort.
pay-doubled = { $from } betalar { $cards } × 2 = { $chips } till { $to }, dubbelt för kometen.

## Entries, as short phrases

did-play = { $player } spelade { $card }
did-reassign = flytten av { $card } till { $player }
did-replace = bytet av { $card } mot { $really }
did-stop = stoppet
did-claim = { $player } tog { $card }
did-comet = kometen föll
did-hold-comet = { $player } hade kometen
did-go-out = { $player } gick ut
did-keep = { $player } { $cards }
did-keep-comet = { $player } { $cards } med kometen
did-claim-before-comet = { $player } tog { $card } före kometen
did-withdraw = återtagandet av { $card }
did-withdraw-comet = återtagandet av kometen

## Events that are not yet accepted

entry-due-card = nästa kort
entry-play = { $player } spelar { $card }
entry-reassign = Det var { $player } som spelade { $card }
entry-replace = Det var { $really }, inte { $card }
entry-stop = Stopp
entry-claim = { $player } tar insatsen på { $card }
entry-withdraw = Återtaget: { $card }
entry-comet-played = Kometen spelas
entry-comet-held = { $player } har kometen
entry-tally = { $winner } går ut
entry-transfer = { $from } betalar { $chips } till { $to }

## Calls

call-stop = Stopp! { $player } spelar ut.
call-comet = Komet!
call-comet-by = { $player }, säg ”komet”!
call-stakes-closed = Insatserna är stängda.
call-reassigned = Det var { $player }, inte { $from }, som spelade { $cards }.
call-replaced = Det var { $really }, inte { $card }.
call-sequence = Följden gick från { $first } till { $last }.
call-moved-down = { $player } spelade inte { $card }. Resten av följden flyttas ner ett kort.
call-stake-closed = Kometen har fallit, så insatsen på { $card } ligger kvar.
call-stake-returned = { $player } lämnar tillbaka { $chips } från { $card }.
call-withdrawn = Ingen har spelat { $card }.
call-withdrawn-comet = Kometen har inte fallit.

## The referee's refusals

no-stake-rule = ”{ $text }” är inget värdekort, eller står med två gånger. Ange insatser för ruter ess, kung, dam, knekt och 10.
no-this-is-komet = Det hör till ett annat spel: här spelas Komet. Avsluta en giv genom att räkna restkorten.
no-awaits-comet-holder = Någon har gått ut, så given är färdigspelad. Säg vem som har kometen.
no-nobody-is-out = Ingen har gått ut än. Ange vem som har kometen när ni räknar restkorten.
no-told-by-highlights = Den här given följs inte längre kort för kort. Ange insatserna, och räkna restkorten när någon har gått ut.
no-not-your-lead = { $player } spelar ut nu. Ange det utspelet, eller flytta förra kortet till rätt spelare.
no-must-follow = Nästa kort måste vara { $card }. Dyker det inte upp kan ni föra in ett stopp ändå.
no-card-needed = Det finns inget kort att följa på, för { $player } spelar ut. Säg vilket kort det är.
no-still-due = Det är inget stopp: någon har fortfarande { $card }. Titta en gång till.
no-nothing-played = Inget kort är spelat, så det är inget stopp. { $player } spelar ut.
no-winner-has-cards = { $player } gick ut och har alltså inga restkort. Ange bara de andras kort.
no-too-many-cards = { $player } kan ha högst { $count } kort. Räkna igen.
no-more-than-the-deck = Det blir { $count } kort, och högst { $most } kan vara kvar. Räkna igen.
no-other-winner = Enligt korten som har förts in var det { $player } som gick ut.
no-other-count = Enligt korten som har förts in har { $player } { $count } kort kvar. Räkna igen.
no-winner-holds-comet = { $player } gick ut och kan inte ha kometen. Ange vem som har den.
no-comet-was-played = Kometen spelades i den här given, så ingen har den kvar. Ange att den spelades.
no-comet-holder-needed = Kometen spelades aldrig, så någon har den. Säg vem.
no-not-a-star-card = Det ligger ingen insats på { $card }. Värdekorten är ruter ess, kung, dam, knekt och 10.
no-stake-named-twice = Två spelare är angivna för { $card }. Ange bara den som spelade kortet.
no-stake-taken = { $player } har redan tagit insatsen på { $card }.
no-stakes-closed = Kometen har fallit, så insatsen på { $card } ligger kvar. Om det kortet kom först: ångra, och ange dem i rätt ordning.
no-too-many-stakes = { $player } har { $count ->
        [0] inte spelat fler kort
        [one] bara spelat ett kort till
       *[other] bara spelat { $count } kort till
    }, och det räcker inte till de insatserna. Kontrollera antalet och vem som tog vad.
no-card-to-claim = { $player } har inget kort kvar att spela. Avsluta given genom att räkna restkorten.
no-taker-left-out = { $player } tog insatsen på { $card }, men är inte längre med i given. Ange vem som tog vilka insatser.
no-not-played = Ingen står noterad för { $card } i den här given. Välj ett kort som är infört.
no-not-a-highlight = Given följdes kort för kort när { $card } spelades. Rätta det kortet, eller insatserna när given är slut.
no-already-theirs = { $player } står redan för { $card }. Ange en annan spelare eller ett annat kort.
no-first-lead = Bara { $player }, som var förhand, kan ha spelat { $card }. Om givaren är fel, stryk given som felgiv och börja om.
no-would-be-out = Då skulle korten ha tagit slut tidigare för { $player }. Titta på kortet igen, eller räkna om korten på hand.
no-is-a-highlight = Noteringen om { $card } hör inte till någon följd. Ta tillbaka den, och för in rätt kort.
no-same-card = Kortet är redan infört som { $card }. Säg vilket kort det egentligen var.
no-out-of-suit = Med { $card } där får följden inte plats i färgen. Titta på kortet igen, eller ta bort ett som aldrig spelades.
no-would-be-twice = Då skulle { $card } ha spelats två gånger. Rätta det kortet först, eller ångra fram till det.
no-would-be-due = Då skulle { $due } ha kommit före { $card }. Titta på kortet igen, eller ångra fram till det stället.
no-would-lead = Då kunde bara { $player } ha spelat ut { $card }. Titta på kortet igen, eller ångra fram till det.
no-would-close-stake = Då skulle kometen ha fallit innan { $card } togs. Ta tillbaka den insatsen först.
suggest-reassign = Antalen stämmer om det var { $player } som spelade { $count ->
        [one] { $cards }
       *[other] ett av de här: { $cards }
    }.

## For forms and lists

csv-deals-won = Vunna givar
csv-net-chips = Marker netto
csv-held-comet = Satt med kometen
kind-komet = Komet
kind-komet-about = Flest marker vinner
kind-komet-score = Marker
rule-starting_chips = Marker från start
rule-stakes = Givarens insatser
rule-comet_after_stop = Vem som helst får spela kometen efter ett stopp
rule-refill = Givaren
rule-refill-add = Lägger till på stjärnan
rule-refill-top_up = Fyller bara på stjärnan
rule-comet_closes_stakes = Kometen stänger insatserna
rule-opening_star = Marker på stjärnan från start

## Lines of text

say-not-a-taker = ”{ $word }” säger inte vem som tog en insats. Skriv till exempel E=Anna, eller E=- för ingen.
say-taker-stays = ”{ $word }” tar bort en insats, och det kräver --amend eller --overrule.
say-no-winner = Ange vem som gick ut: skriv namnet först, eller ge spelaren 0 kort.
say-one-comet = Det finns bara en komet, så ange högst en som har den.
say-not-a-star-card = Det ligger ingen insats på { $word }. Värdekorten är ruter ess, kung, dam, knekt och 10.
say-which-suit = Säg också vilken färg { $word } har.
say-which-verb = Säg vad { $word } gjorde med det kortet, till exempel ”tog” eller ”spelade”. Kort på hand anges bara med antal.
say-end-alone = Säg hur given slutade på en egen rad. Bara insatserna och kometen kan följa med.
say-a-tally = { $player } gick ut, { $counts }{ $comet ->
        [held] { " " }med kometen
       *[played] { "" }
    }
answer-komet = { $count } { $count ->
    [one] mark
   *[other] marker
}
answer-stake = Det ligger { $amount } på { $card }.
answer-stake-to-come = Det ligger { $amount } på { $card } när { $dealer } har gett, och { $before } fram till dess.
answer-stake-taken = { $player } har tagit insatsen på { $card }.
say-a-stop = stopp
say-which-card = Säg vilket kort { $word } tog.
