### What the service says in Swedish, model-written.

## Cards, and lists

list = { $most } och { $last }
card = { card-name }
card-name = { $suit ->
        [S] spader
        [H] hjärter
        [D] ruter
       *[other] klöver
    } { $rank ->
        [A] ess
        [K] kung
        [Q] dam
        [J] knekt
       *[other] { $rank }
    }
star-rank = { $rank ->
        [A] esset
        [K] kungen
        [Q] damen
        [J] knekten
       *[other] tian
    }
joker-name = joker
joker = jokern

## What comes next

next-deal = Giv { $deal }{ $total ->
        [0] { "" }
       *[other] { " " }av { $total }
    }: { $player } ger.
game-over = Partiet är slut: { $players } { $count ->
        [one] vinner
       *[other] delar på vinsten
    }.
game-over-unplayed = Partiet är slut. Ingen vinner, eftersom ingen vid bordet har spelat en giv.

## Payments, and the sheet

pay-transfer = { $from } ger { $to } { $chips } { $chips ->
        [one] mark
       *[other] marker
    }.
pay-transfer-for = { $from } ger { $to } { $chips } { $chips ->
        [one] mark
       *[other] marker
    } ({ $reason }).
line-open = Given pågår.
line-seating = Vid bordet nu: { $players }.
line-start = { $player } börjar på { $score }.
title-lowest-wins = { $title }, lägst vinner
title-highest-wins = { $title }, högst vinner
csv-deal = Giv
csv-dealer = Givare
csv-star = Stjärnan
csv-change = Ändring för { $player }
csv-marks = Anmärkning
csv-why = Vad som hände
csv-amended = Rättad.
csv-inserted = Tillagd i efterhand.
csv-restated = Annan givare eller spelare.
csv-struck = Struken.
csv-overruled = Införd ändå.

## Entries, as short phrases

did-deal = { $player } gav
did-amend = rättelsen av giv { $deal }
did-transfer = { $from } gav { $chips } till { $to }
did-recount = omräkningen
did-seating = den nya placeringen
did-extend = { $laps } varv till
did-void = felgiven
did-finish = partiets slut
did-undo = en notering ångrades
did-redo = en ångrad notering kom tillbaka
did-strike = strykningen av giv { $deal }
did-insert = tillägget av giv { $deal }
did-put-back = återställningen av giv { $deal }
did-restate = givare eller spelare i giv { $deal }
did-join = { $from } blev { $to }
did-unjoin = { $from } och { $to } blev två spelare igen
did-result = resultatet av giv { $deal }
did-overrule = { $what } (infört ändå)
did-name-dealer = { $player } ger
did-start = { $player } börjar på { $score }
did-rotate = given gick runt bordet
did-keep-dealers = senare givare som det är infört
did-make-up-turns = överhoppade givare ger senare
did-with-more = { $what }, och { $count } till

## Events that are not yet accepted

entry-deal = { $dealer } ger
entry-due-deal = En ny giv
entry-undo = Ångra
entry-void = Felgiv
entry-finish = Partiet avslutas
entry-extend = Ett varv till
entry-recount = Omräkning
entry-seating = Nya platser: { $players }
entry-redo = Gör om
entry-strike = Given stryks
entry-insert = En glömd giv läggs till före den här
entry-put-back = En struken giv sätts tillbaka före den här
entry-restate = Given får annan givare eller andra spelare
entry-join = { $from } och { $to } blir samma spelare
entry-unjoin = { $from } och { $to } blir två spelare igen
entry-amend = Rättat: { $entry }

## Calls

call-dealt = Giv { $deal }: { $player } ger{ $chips ->
        [0] { "" }
       *[other] { " " }och betalar { $chips }
    }.
call-dealt-twice = { $player } har redan gett i det här varvet.
call-player-out = { $player } har slut på kort.
call-repeated-transfer = Samma överföring har redan förts in sedan förra given.
call-same-as-deal = Det är samma resultat som i giv { $deal }. Har den förts in två gånger?
call-overruled = Infört ändå, mot domarens invändning.
call-deal-over = Giv { $deal } är slut: { $outcome }.
call-amended = Giv { $deal } är rättad
call-struck = Giv { $deal } är struken
call-inserted = Giv { $deal } är tillagd
call-put-back = Giv { $deal } räknas igen
call-restated = Giv { $deal } har annan givare eller andra spelare
call-corrected = { $what }{ $count ->
        [0] , och ställningen är densamma
       *[other] { ": " }{ $changes }
    }.
call-voided = Felgiv. Allt är som förut, och { $player } ger om.
call-recounted = Korten på hand är omräknade.
call-extended = Partiet har nu { $laps } varv.
call-reopened = Partiet är inte längre slut{ $count ->
        [0] { "." }
        [one] , utan har 1 giv kvar.
       *[other] , utan har { $count } givar kvar.
    }
call-resized = Partiet har nu { $to } givar totalt, i stället för { $from }.
call-end-score-dropped = Partiet slutar inte längre vid { $score }, utan när varven är spelade.
call-undone = Ångrat: { $what }.
call-redone = Tillbaka igen: { $what }.
call-uneven-finish = Alla har inte gett lika många gånger. { $count ->
        [0] Inget helt varv spelades.
       *[other] Efter senaste hela varvet ledde { $players }.
    }
call-renamed = { $from } heter nu { $to }.
call-unjoined = { $from } och { $to } är två spelare igen.

## The referee's refusals

can-overrule = { $why } Om ni är säkra kan ni föra in det ändå.
no-out-of-range = ”{ $label }” ska vara mellan { $least } och { $most }.
no-bad-reason = Anledningen ska vara en enda rad med högst { $most } tecken.
no-undo-in-batch = Att ångra, göra om, slå ihop namn eller skilja dem åt går inte ihop med annat. Gör det i ett eget anrop.
no-player-count = Ett parti behöver { $least } till { $most } spelare, inte { $count }.
no-bad-name = ”{ $text }” duger inte som namn. Använd 1 till { $most } synliga tecken, på en rad.
no-name-twice = { $text } står med två gånger. Ge varje spelare ett eget namn.
no-sat-together = { $players } har suttit vid bordet samtidigt, så de är två spelare. Välj ett annat namn.
no-not-joined = De två namnen är inte hopslagna i det här partiet. Ange först det gamla namnet och sedan det som blev kvar.
no-joined-since = Sedan dess har { $from } och { $to } slagits ihop till en spelare. Ta tillbaka det först.
no-too-many-names = Ett parti rymmer { $most } namn. Starta ett nytt parti med de nya spelarna.
no-too-many-laps = Ett parti kan ha högst { $most } varv. Lägg till färre, eller starta ett nytt parti.
no-foreign-rule = Det här spelet har ingen regel som heter { $rule }, så utelämna den. Välj bland: laps, { $rules }.
no-deck-too-small = { $cards } kort räcker inte till { $count } spelare. Spela med fler par.
no-game-over = Partiet är slut. Förläng det med ett varv, eller starta ett nytt.
no-deal-not-open = Ingen giv pågår. Börja en ny giv först.
no-deal-open = En giv pågår. För först in hur den slutade, eller stryk den som felgiv.
no-hands-unknown = Korten på hand räknas inte i den här given. Spela vidare, och för in hur den slutar.
no-unknown-player = ”{ $text }” sitter inte vid bordet. Välj bland { $players }.
no-not-a-card = ”{ $text }” är inget kort. Skriv till exempel H7, ♥7 eller ”hjärter sju”.
no-not-in-deck = Det här partiet spelas utan { $card }. Titta på kortet igen.
no-card-on-table = Någon har redan lagt { $card }. Titta på kortet igen, eller ångra om den noteringen var fel.
no-count-missing = Antalet kort saknas för { $players }. Ange hur många kort var och en har.
no-counted-twice = { $player } står med två gånger. Ange ett antal per spelare.
no-empty-hand = { $player } måste ha minst ett kort: bara den som går ut är utan.
no-wrong-total = Det blir { $count } kort sammanlagt, men det ska vara { $cards }. Räkna igen.
no-transfer-to-self = { $player } kan inte ge marker till sig själv. Ange två olika spelare.
no-nothing-to-undo = Det finns inget att ångra: partiet har inte börjat.
no-nothing-to-redo = Det finns inget att göra om: det går bara direkt efter att något har ångrats. För in det på nytt i stället.
no-no-place-before = Den glömda given kan inte bli nummer { $deal }. Välj från 1 till { $last }.
no-not-struck = Ingen sådan giv är struken före giv { $deal }. Den kan redan vara tillbaka: titta i protokollet.
no-struck-with-both = Två som satt med i den given har sedan blivit en spelare, { $player }. Gör dem till två igen först, eller lägg till given på nytt.
no-not-a-result = Resultatet ska vara den notering som avslutar en giv, till exempel tally, utan amends.
no-result-needed = Med andra spelare behöver giv { $deal } ett nytt resultat. Ange hur den slutade.
no-too-many-mends = I det här partiet går det inte att stryka, lägga till eller ändra fler givar. Rätta ett resultat i stället, eller starta ett nytt parti.
no-unknown-deal = Det finns ingen färdig giv { $deal }. { $count ->
        [0] Ingen är färdig än.
        [one] Bara giv 1 är färdig.
       *[other] Välj en från 1 till { $count }.
    }

## For forms and lists

label-chips = Marker
flag-on = Ja
flag-off = Nej
wish-range = { $label }: välj ett heltal från { $least } till { $most }.
rule-laps = Varv
rule-laps-unset = Ingen bestämd längd

## Lines of text

say-example = { $why } En rad som fungerar: ”{ $example }”
say-offer = { $why } Menade du ”{ $line }”?
say-not-a-player = Ingen här heter ”{ $word }”.
say-readings = { $why } Skriv något av detta: { $lines }.
say-quoted = ”{ $text }”
say-empty = Raden är tom.
say-unknown = ”{ $word }” är varken en spelare, ett kort eller ett ord som domaren kan.
say-misspelt = ”{ $word }” går inte att förstå. Menade du ”{ $meant }”?
say-out-of-place = ”{ $word }” går inte att förstå just där.
say-negation = ”{ $word }” säger vad som inte hände. Säg bara det som hände.
say-question = ”{ $word }” gör det till en fråga. Säg bara det som hände.
say-condition = ”{ $word }” gör det osäkert. Säg bara det som hände.
say-two-ways = Det kan betyda mer än en sak.
say-one-number = ”{ $word }” kan vara ett enda tal, och bara heltal med enbart siffror räknas. Skriv mellanslag mellan två tal, och inget inuti ett.
say-sum = ”{ $word }” ser ut som en uträkning. Ange resultatet som ett tal.
say-blank = Något saknas mellan två kommatecken. Skriv 0 för ingenting.
say-shorthand = Det är en kortform, och läses inte som en mening. Säg det med namn och verb, eller skriv det utan punkt.
say-exclamation = ”{ $word }” är ett vanligt ord. Skriv mer av namnet om du menar { $player }.
say-other-deal = Det här är giv { $deal }, inte giv { $word }. Börja raden med ”rätta giv” och numret för att ändra en tidigare giv.
say-by-whom = Säg vilken spelare det var.
say-amend-what = Säg efter givens nummer vad resultatet ska vara.
say-overrule-what = Bara ett stopp, en dragning eller en givs resultat kan föras in ändå. Säg det helt, med verb.
say-one-at-a-time = Allt det går inte att föra in på en gång. Säg en sak i taget.
say-too-long = En mening eller ett kommando får ha högst { $most } ord. Dela upp den.
say-no-entry = ”{ $word }” är ett kommando i programmet kort, och för inte in något i partiet.
say-already-counted = Giv { $deal } är redan räknad. Säg ”ny giv” först för att börja nästa, eller börja raden med ”rätta giv { $deal }” för att ändra den här.
say-choice = ”{ $word }” är inte något av { $choices }.
say-value = ”{ $word }” { $sort ->
    [deal] är inte numret på en giv
    [nothing] kan inte stå efter det tillvalet
   *[word] är inte ett heltal
}.
say-missing = ”{ $word }” behöver också { $sort ->
    [deal] numret på en giv
    [number] ett tal
    [counts] ett tal för varje spelare
    [players] spelarnas namn
    [result] hur given slutade
    [card] ett kort
    [name] en spelares namn
   *[word] ett ord efter sig
}.
say-other-game = ”{ $word }” hör till ett annat spel.
say-twice = { $word } anges två gånger.
say-join-needs-two = Ange båda stavningarna, som ”join Sia Cia”. En länk till ett bord går bara att använda från skalet.
say-a-deal = ny giv
say-an-undo = ångra
say-a-redo = gör om
say-a-misdeal = felgiv
say-a-finish = avsluta partiet
say-a-strike = stryk giv { $deal }
say-an-amendment = Rätta giv { $deal }: { $result }
say-too-little = Det framgår inte vad som ska föras in.
say-corrects-what = Det framgår inte vad som rättas. Säg det igen, så som det ska vara.
say-who-are-the-rest = Det framgår inte vilka de andra är. Säg var och en vid namn.
answer-score = { $player } har { $amount } och ligger på plats { $place }.
answer-leader = { $players } { $count ->
    [one] leder
   *[other] delar ledningen
} med { $amount }.
answer-no-leader = Ingen leder än.
answer-dealer = { $player } är givare i giv { $deal }.
answer-deals-left = { $count ->
    [one] Det här är den sista given av { $total }.
   *[other] { $count } givar av { $total } är kvar, giv { $deal } inräknad.
}
answer-no-length = Partiet har inget bestämt antal givar. Det här är giv { $deal }.
say-open-quote = Ett citattecken avslutas aldrig: { $word }
say-control-code = Raden innehåller en styrkod, till exempel en färgkod från en terminal. Ta bort den, eller skriv om raden.
say-which-player = ”{ $word }” passar in på flera spelare: { $choices }. Skriv mer av namnet.
say-name-or-card = ”{ $word }” kan vara { $player } eller ett kort. Skriv mer av namnet, eller stava kortet på annat sätt.
say-counts-in-order = Ange ett tal var för { $players }, i den ordningen. Du angav { $count }.
say-counts-by-name = På en rad med --and skriver du varje antal med hela namnet, som Anna=3.
say-and-joins-entries = --and ska ha en notering på var sida, som ”deal --and claim Cia E”.
say-players-with-commas = Ange minst två spelare. Skriv kommatecken och inga mellanslag emellan, som --players Anna,Bo,Cia.
say-insert-what = Skriv efter givens nummer hur den slutade, som när en giv tar slut.
say-put-back-which = Flera givar är strukna där. Skriv efter numret hur den du menar slutade.
say-restate-what = Ange vad som var annorlunda i given: --dealer, --players eller resultatet.
say-not-a-count = ”{ $word }” är inte ett antal kort. Skriv till exempel Anna=3.
limit-line = En rad får ha högst { $most } tecken. Skicka mindre åt gången.
foreign-origin = En sida på { $origin } får inte skapa bord här. Öppna Kortbords egen sida. Den som driver servern kan också ange adressen med --allow-origin, eller med --public-url om den är serverns egen.
