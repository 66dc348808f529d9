## Headings

usage = Användning:
commands = Kommandon:
arguments = Argument:
options = Flaggor:
examples = Exempel:
group-evening = För en kväll
group-game = Ett parti
group-mend = Rätta
group-look = Titta
group-table = Bordet
more-help =
    Bara ”kort” visar partiet. ”kort help tally” berättar om ett kommando, och
    ”kort help all” visar alla kommandon och tillval.

## Commands. The first line is the summary; any more is shown under the options.

kort =
    För protokoll i Komet och Svarte Petter, via en Kortbord-server
    Slutkoder: 0 klart, 1 domaren sa nej, 2 fel användning, 3 annat fel.
    KORT_HOME anger mappen med nycklarna, och KORT_OPERATOR_KEY driftnyckeln.
kort-new =
    Starta ett parti, och ett bord om inget finns
    Utan namn blir det samma spelare som i partiet som gäller nu, och samma husregler som när ni senast spelade det spelet.
kort-deal = Börja en giv (sker också vid givens första notering)
kort-undo = Ångra den senaste noteringen
kort-redo = Gör om det som ångrades
kort-strike = Stryk en färdig giv
kort-insert = Lägg till en glömd giv på rätt plats
kort-unjoin = Gör två hopslagna namn till två spelare igen, i det här partiet
kort-restate =
    Ändra vem som gav en färdig giv, eller vilka som var med
    Resultatet utgår från det som är infört, så ange bara det som skiljer. Andra spelare kräver ett resultat.
kort-void = Felgiv: samma spelare ger om
kort-recount = Ange antalet kort på hand i pågående giv
kort-transfer = Komet: flytta marker mellan två spelare
kort-seating = Ändra spelare och platser
kort-extend = Lägg till varv, även i ett avslutat parti
kort-finish = Avsluta partiet nu
kort-status = Visa partiet, och vad som står på tur
kort-standings = Visa ställningen, i partiet eller över en period
kort-settle =
    Visa vem som betalar vem, för in det och bocka av det som är betalt
    Allt som inte är uppgjort visas, med markens värde från förra gången. Det som blev kvar på stjärnan delas ut.
    Inget förs in utan --record.
kort-settle-list = Visa de införda uppgörelserna och deras betalningar, eller en av dem
kort-settle-paid = Bocka av en betalning
kort-settle-unpaid = Ta bort en bock, i den senaste uppgörelsen som har en sådan betalning
kort-settle-reopen = Öppna en uppgörelse igen: partierna görs upp på nytt, med avdrag för det betalda
kort-settle-household = Visa hushållen, eller låt några spelare göra upp tillsammans
kort-player = Visa en spelares vinster, marker över tid och resultat mot de andra
kort-guest = Dölj en gäst i ställningen och bland namnförslagen
kort-game = Visa eller ändra ett partis datum och anteckning, eller låt det inte räknas
kort-sheet = Visa protokollet
kort-players = Visa bordets spelare
kort-log = Visa alla noteringar i partiet
kort-check = Svarte Petter: fråga om två kort är ett par
kort-games = Visa bordets partier
kort-link = Visa bordets länkar med QR-kod, eller med --game länkarna till ett parti
kort-use = Välj ett parti, eller gå tillbaka till det senaste
kort-rename = Byt namn på en spelare i alla bordets partier
kort-record =
    Ta kommandon från en fil, en pipe eller tangentbordet
    En rad är ett kommando utan ”kort”, en kortform eller en mening:
      Cia tog esset      som du skulle säga det, på svenska, norska eller engelska
      Bo gick ut, Anna har tre och Cia fyra med kometen
      an                 början av ett namn räcker, om den bara passar en spelare
      Bo                 Bo lägger kortet som står på tur, eller drar
      Bo H4 Cia Cia An   ett utspel, och vilka som lade resten av följden
      Ola S7 K7          Ola lägger ner ett par
      3 0 4k E=Cia       givens slut i sittordning: 0 gick ut, k har kometen
      deal --and comet   förs in ihop, med hela namn; ett ”ångra” tar tillbaka allt
    Avbryts en fil halvvägs fortsätter den därifrån nästa gång.
prompt =
    Rätta en färdig giv genom att bara ange det som skiljer:
      rätta giv 2: Anna har fem        eller: tally --amend 2 Anna=5
      rätta giv 2: Ola förlorade       eller: loser Ola --amend 2
    ”hjälp resultat” berättar mer om ett kommando, och ”avsluta” stänger.
kort-say = Säg vad som hände med egna ord, eller fråga vem som leder
kort-rules = Lär dig ett spel, med en giv som exempel. Ingen server behövs
kort-watch = Följ spelet live
kort-join =
    Gå med vid ett bord via en länk, eller slå ihop två namn i partiet till en spelare
    Två namn kan slås ihop om de aldrig var med i samma giv. Det går inte att ångra med ”undo”.
kort-tv =
    Visa bordet på en tv
    Öppna serverns adress följd av /tv på tv:n, så visas koden.
kort-tables = Visa dina bord
kort-table = Skapa, välj, döp om eller glöm ett bord, eller byt nycklar
kort-table-new = Skapa ett bord
kort-table-use = Välj ett bord
kort-table-rename = Byt namn på bordet
kort-table-new-keys = Byt nycklarna, så att de gamla länkarna slutar fungera
kort-table-forget = Ta bort bordet ur din lista, utan att radera det
kort-delete = Lägg ett parti eller bordet i papperskorgen, eller radera för gott
kort-delete-game = Lägg ett parti i papperskorgen
kort-delete-table = Lägg bordet och alla dess partier i papperskorgen
kort-bin = Visa det som har raderats eller slagits ihop, och hämta tillbaka det
kort-bin-restore = Hämta tillbaka ett parti eller ett bord, med sina länkar
kort-bin-delete = Radera ett parti eller ett bord i papperskorgen, för gott
kort-bin-unjoin = Skilj på två spelare som slogs ihop vid ett namnbyte
kort-export = Spara hela bordet som en fil, utan nycklar
kort-import =
    Hämta in ett kalkylblad som ett poängspel, eller partierna i en exporterad fil
    Ett kalkylblad hamnar vid det aktuella bordet. En export blir ett nytt bord, om inte --table anger ett.
kort-completions = Skriv ut ett skript för tabbkomplettering i ditt skal
kort-help = Visa hjälpen för ett kommando

## Arguments and options, by field name

arg-server = Servern; även KORT_SERVER. Standard: bordets, annars port 8080 på den här datorn
arg-table = Använd det här bordet, bara den här gången
arg-game = Använd partiet med det här numret, bara den här gången
arg-lang = Språket. Standard: systemets
arg-json = Skriv ut API:ets svar
arg-dry_run = Visa vad en notering skulle leda till, utan att föra in något
arg-help = Visa den här hjälpen
arg-version = Visa versionen
arg-kind = Spelet
arg-first_players = Medsols från första givaren. Standard: samma som i partiet som gäller nu
arg-default_rules = Ta inte med några husregler från förra partiet
arg-next_dealer = Flytta sittordningen ett steg, så att nästa spelare ger först
arg-hands = Antal kort i varje hand: NAMN=N, eller tal i sittordning
arg-dealer = Vem som ger. Standard: den som står på tur
arg-player = Ett namn, eller början på ett
arg-overrule = Vi är säkra – för in ändå
arg-amend = Rätta den färdiga given med det här numret
arg-deal = Givens nummer i protokollet
arg-before = Numret som den ska få. Given som har det nu, och de senare, flyttas ett steg
arg-its_dealer = Vem som gav
arg-its_players = Vilka som var med, medsols och med hela namn. Standard: samma som i given med det numret
arg-its_result = Hur den slutade, med samma ord som när en giv tar slut
arg-dealers = Vilka som gav de senare givarna: runt bordet (rotate) eller som det är infört (keep). Standard: fråga i en terminal om det ändrar ställningen, annars rotate, men keep för ”restate”
arg-make_up_turns = Med rotate: den som hoppades över ger senare i varvet
arg-put_back = Sätt tillbaka given som ströks där. Resultatet kan utelämnas
arg-was_called = Hela det namn som försvann
arg-is_called = Hela det namn som blev kvar
arg-forms = ”sentences” läser inga kortformer och inga kommandon, för dikterad text
arg-replay = Som en fil som ”kort record” gör till samma parti
arg-payer = Vem som betalar
arg-receiver = Vem som får betalt
arg-chips = Hur många marker
arg-reason = Anledningen, som skrivs i protokollet
arg-players = Alla som sitter med nu, medsols, med hela namn
arg-more_laps = Hur många varv som läggs till. Standard: 1
arg-after_deal = Ställningen efter den här given; 0 är före den första
arg-all_time = Sammanlagt för alla bordets partier
arg-tonight = För dagens partier, och fram till klockan 06 även gårdagens
arg-week = För veckans partier, från måndag
arg-year = För årets partier
arg-since = Från och med den här dagen, till exempel 2026-07-12, "12 juli" eller igår
arg-until = Till och med den här dagen
arg-game_numbers = För de här partierna, till exempel 3,4 eller 3-7
arg-order = Vad platserna går efter. Standard: vinster
arg-with_guests = Ge även gästerna en plats
arg-chip_value = Vad en mark är värd, till exempel 50 öre eller 2 kr. Bara ett tal är kronor. Standard: som förra gången
arg-in_chips = Räkna i marker, oavsett vad de var värda förra gången
arg-leftover = Vem som får det som blev kvar på stjärnan: alla som spelade (split, standard) eller vinnaren
arg-record = För in uppgörelsen, så att partierna inte kommer med i någon senare. I en terminal frågar kort först
arg-listed_settlement = Visa hela den här
arg-reopened = Numret i ”kort settle list”
arg-debtor = Den som betalar, med hela namnet
arg-creditor = Den som får betalt, om de är flera
arg-settlement = Numret i ”kort settle list”, om det finns flera
arg-members = Den som betalar och får betalt, och sedan de andra, med hela namn
arg-clear = Lös upp de angivna spelarnas hushåll, eller annars alla
arg-whole_name = Hela namnet
arg-show = Visa spelaren igen
arg-described_game = Numret i ”kort games”. Standard: det parti som gäller nu
arg-date = Dagen då det spelades, till exempel 2026-07-12, "12 juli" eller igår
arg-note = En rad om partiet. En tom rad tar bort den
arg-leave_out = Räkna det varken i ställningen eller när ni gör upp
arg-count = Låt det räknas igen
arg-why = Med varje givs resultat och skälet till varje betalning
arg-csv = Som CSV, för ett kalkylark
arg-semicolon = Som CSV med semikolon, för svenska och norska Excel
arg-two_cards = De två korten
arg-watch_link = Bara länken för att titta
arg-chosen = Numret i ”kort games”. Standard: det senaste
arg-old_name = Hela namnet, som det är nu
arg-new_name = Det nya namnet
arg-sentence = En mening, en kortform eller ett kommando
arg-record_file = Utan fil läses kommandona från en pipe eller tangentbordet
arg-start = Hoppa över raderna före denna. 12.3 är tredje kommandot på rad 12
arg-taught = Spelet. Standard: alla
arg-link = En länk från ”kort link” eller sidan. Eller hela det namn som ska bort
arg-joined_to = Hela det namn som ska vara kvar
arg-screen_code = De sex siffrorna på tv:n
arg-table_name = Bordets namn
arg-known_table = Numret eller namnet i ”kort tables”
arg-deleted_game = Numret i ”kort games”. Standard: det aktuella partiet
arg-forever = För gott: det går inte att hämta tillbaka
arg-binned = Ett partis nummer, eller ”table” för bordet som raderades senast eller som --table anger
arg-joined_name = Namnet som försvann, i sin helhet
arg-yes = Fråga inte först
arg-export_file = Utan fil skrivs allt till stdout
arg-import_file = CSV, celler från ett kalkylblad, eller en fil från ”kort export” eller sidan; - är standard in
arg-sheet_scores = Vad kalkylbladets celler innehåller: varje givs poäng eller löpande summor. Standard: det som summorna visar, annars frågar kort
arg-sheet_title = Namnet på kalkylbladets spel
arg-sheet_wins = Om högst eller lägst poäng vinner i kalkylbladets spel. Standard: highest
arg-sheet_date = Dagen då kalkylbladets parti spelades. Standard: bladets första datum, annars i dag
arg-unasked = Spara ett kalkylblad utan att visa det först
arg-keep = Vilken version som räknas, när ett parti har fortsatt olika vid bordet och i filen
arg-shell = Ditt skal
arg-topic = Kommandot

## House rules. Their labels are the games' own.

rule-with-default = { $label }. Standard: { $default }
rule-off = Stäng av ”{ $label }”
