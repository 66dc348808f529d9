nav-sheet = Protokoll
overrule-question = Föra in det trots detta?
deal-by-deal = Protokoll
sheet-hint =
    • visar givaren
    Tryck på en giv för att rätta
amended = rättad
overruled = införd ändå
amend-hint = Ändra det som blev fel, så ser du följderna.
inserted = tillagd i efterhand
restated = annan givare eller spelare
sheet-changed = Protokollet ändrades medan given var öppen. Tryck på den du menade igen.
mend-strike = Stryk given
mend-insert = Lägg till en glömd giv
mend-restate = Annan givare eller spelare
title-strike = Stryk giv { $deal }
title-insert = En glömd giv
title-restate = Giv { $deal }: givare och spelare
put-back = Lägg tillbaka som giv { $deal }
mend-waits = Spela klart den eller gör den till felgiv, och kom sedan tillbaka hit.
back-to-deal = Tillbaka till giv { $deal }
when-played = När spelades den?
before-deal = Före giv { $deal }
after-deal = Efter giv { $deal }
who-dealt = Vem gav?
dealer-was-due = Den på tur
who-sat = Vilka var med?
other-players = Det var andra spelare
who-really-dealt = Vilka gav egentligen de senare givarna?
choose-dealers = Välj vilka som gav de senare givarna.
dealers-rotate = Vi gav i tur och ordning
dealers-keep = Vi följde skärmen
not-seated = { $n ->
        [one] { $players } har ingen plats nu
       *[other] { $players } har inga platser nu
    }
not-seated-hint = Given är sparad. Den som ska vara med i nästa giv också behöver en plats.
keep-seats = Behåll platserna
sheet-hint-watching = • visar givaren. Tryck på en giv för att se den.
share-sheet = Dela protokollet
no-deals-yet = Inga givar än
sheet-to-come = Varje giv får en rad här, med en kolumn för varje spelare och summan längst ner.
sheet-first-column = Giv
totals = Summa
was-dealer = gav
crossed-out = Struken
new-seats = Nya platser
transfer = Marker flyttades
joins-game = går med
leaves-game = slutar
being-played = Giv { $deal } pågår
gets-for-cards = { $player } får { $n } för de andras kort.
mend-amend = Rätta resultatet
title-amend = Rätta giv { $deal }
other-mends = Annat fel
mend-deal = Vad är fel med giv { $deal }?
about-strike = Dubbel, eller ska inte räknas
about-insert = En som spelades saknas
about-restate = Någon annan gav, eller var med
cross-out = Stryk
title-crossed-out = En struken giv
stays-readable = Den står kvar i protokollet, och kan läggas tillbaka.
dealers-from = Från giv { $deal }: { $players }
dealers-are-next = En fråga återstår: vilka som gav de senare givarna.
placing = { $n ->
        [1] { $n }:a
        [2] { $n }:a
        [21] { $n }:a
        [22] { $n }:a
        [31] { $n }:a
        [32] { $n }:a
       *[other] { $n }:e
    }
standings-after = Ställning efter giv { $deal }
starts-at = från { $score }
