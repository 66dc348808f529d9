## Headings

usage = Bruk:
commands = Kommandoer:
arguments = Argumenter:
options = Valg:
examples = Eksempler:
group-evening = For en kveld
group-game = Et spill
group-mend = Rette
group-look = Se
group-table = Bordet
more-help =
    Bare «kort» viser spillet. «kort help tally» forteller om én kommando, og
    «kort help all» viser alle kommandoer og valg.

## Commands. The first line is the summary; any more is shown under the options.

kort =
    Holder regnskap i Komet og Svarteper, via en Kortbord-server
    Sluttkoder: 0 ferdig, 1 dommeren sa nei, 2 feil bruk, 3 annen feil.
    KORT_HOME oppgir mappen med nøklene, og KORT_OPERATOR_KEY driftsnøkkelen.
kort-new =
    Start et spill, og et bord hvis det ikke finnes noe
    Uten navn blir det de samme spillerne som i spillet som gjelder nå, og de samme husreglene som sist dere spilte det spillet.
kort-deal = Start en runde (skjer også ved rundens første registrering)
kort-undo = Angre den siste registreringen
kort-redo = Gjør om det som ble angret
kort-strike = Stryk en ferdig runde
kort-insert = Legg til en glemt runde på riktig plass
kort-unjoin = Gjør to sammenslåtte navn til to spillere igjen, i dette spillet
kort-restate =
    Endre hvem som ga i en ferdig runde, eller hvem som var med
    Resultatet tar utgangspunkt i det som er registrert, så oppgi bare det som er annerledes. Andre spillere krever et resultat.
kort-void = Feilgiving: samme spiller gir på nytt
kort-recount = Oppgi antall kort på hånden i runden som pågår
kort-transfer = Komet: flytt sjetonger mellom to spillere
kort-seating = Endre spillere og plasser
kort-extend = Legg til omganger, også i et ferdig spill
kort-finish = Avslutt spillet nå
kort-status = Vis spillet, og hva som står for tur
kort-standings = Vis stillingen, i spillet eller over en periode
kort-settle =
    Vis hvem som betaler hvem, registrer det og kryss av betalinger
    Alt som ikke er gjort opp, vises, med sjetongens verdi fra forrige gang. Det som ble igjen på stjernen, deles ut.
    Ingenting registreres uten --record.
kort-settle-list = Vis de registrerte oppgjørene og betalingene, eller ett av dem
kort-settle-paid = Kryss av en betaling
kort-settle-unpaid = Fjern et kryss, i det nyeste oppgjøret som har en slik betaling
kort-settle-reopen = Åpne et oppgjør igjen: spillene gjøres opp på nytt, med fradrag for det som er betalt
kort-settle-household = Vis husstandene, eller la noen spillere gjøre opp sammen
kort-player = Vis en spillers seire, sjetonger over tid og resultater mot de andre
kort-guest = Skjul en gjest i stillingen og blant navneforslagene
kort-game = Vis eller endre datoen og notatet til et spill, eller hold det utenfor
kort-sheet = Vis regnskapet
kort-players = Vis spillerne ved bordet
kort-log = Vis alle registreringer i spillet
kort-check = Svarteper: spør om to kort er et par
kort-games = Vis bordets spill
kort-link = Vis bordets lenker med QR-kode, eller med --game lenkene til ett spill
kort-use = Velg et spill, eller gå tilbake til det nyeste
kort-rename = Gi en spiller nytt navn i alle bordets spill
kort-record =
    Ta kommandoer fra en fil, en pipe eller tastaturet
    En linje er en kommando uten «kort», en kortform eller en setning:
      Cia tok esset      slik du ville sagt det, på norsk, svensk eller engelsk
      Bo gikk ut, Anna har tre og Cia fire med kometen
      an                 begynnelsen av et navn holder, hvis den bare passer én spiller
      Bo                 Bo legger kortet som står for tur, eller trekker
      Bo H4 Cia Cia An   et utspill, og hvem som la resten av rekken
      Ola S7 K7          Ola legger ned et par
      3 0 4k A=Cia       rundens slutt i sitterekkefølge: 0 gikk ut, k har kometen
      deal --and comet   registreres samlet, med hele navn; ett «angre» tar tilbake alt
    En fil som stopper halvveis, fortsetter derfra når du kjører den igjen.
prompt =
    Rett en ferdig runde ved å oppgi bare det som er annerledes:
      rett runde 2: Anna har fem       eller: tally --amend 2 Anna=5
      rett runde 2: Ola tapte          eller: loser Ola --amend 2
    «hjelp resultat» forteller mer om en kommando, og «avslutt» lukker.
kort-say = Si hva som skjedde med egne ord, eller spør hvem som leder
kort-rules = Lær et spill, med en runde som eksempel. Trenger ingen server
kort-watch = Følg spillet direkte
kort-join =
    Bli med ved et bord via en lenke, eller slå sammen to navn i spillet til én spiller
    To navn kan slås sammen hvis de aldri var med i samme runde. Det kan ikke angres med «undo».
kort-tv =
    Vis bordet på en TV
    Åpne serverens adresse etterfulgt av /tv på TV-en, så vises koden.
kort-tables = Vis bordene dine
kort-table = Lag, velg, døp om eller glem et bord, eller bytt nøklene
kort-table-new = Lag et bord
kort-table-use = Velg et bord
kort-table-rename = Gi bordet nytt navn
kort-table-new-keys = Bytt nøklene, så de gamle lenkene slutter å virke
kort-table-forget = Fjern bordet fra listen din, uten å slette det
kort-delete = Legg et spill eller bordet i papirkurven, eller slett for godt
kort-delete-game = Legg et spill i papirkurven
kort-delete-table = Legg bordet og alle spillene i papirkurven
kort-bin = Vis det som er slettet eller slått sammen, og hent det tilbake
kort-bin-restore = Hent tilbake et spill eller et bord, med lenkene
kort-bin-delete = Slett et spill eller et bord i papirkurven, for godt
kort-bin-unjoin = Skill to spillere som ble slått sammen ved et navnebytte
kort-export = Lagre hele bordet som én fil, uten nøkler
kort-import =
    Hent inn et regneark som et poengspill, eller spillene i en eksportert fil
    Et regneark havner ved det gjeldende bordet. En eksport blir et nytt bord, hvis ikke --table oppgir et.
kort-completions = Skriv ut et skript for tab-fullføring i skallet ditt
kort-help = Vis hjelpen for en kommando

## Arguments and options, by field name

arg-server = Serveren; også KORT_SERVER. Standard: bordets, ellers port 8080 på denne maskinen
arg-table = Bruk dette bordet, bare denne gangen
arg-game = Bruk spillet med dette nummeret, bare denne gangen
arg-lang = Språket. Standard: systemets
arg-json = Skriv ut svaret fra API-et
arg-dry_run = Vis hva en registrering ville gjort, uten å registrere noe
arg-help = Vis denne hjelpen
arg-version = Vis versjonen
arg-kind = Spillet
arg-first_players = Med klokka fra første giver. Standard: de samme som i spillet som gjelder nå
arg-default_rules = Ikke ta med husregler fra forrige spill
arg-next_dealer = Flytt rekkefølgen ett hakk, så neste spiller gir først
arg-hands = Antall kort på hver hånd: NAVN=N, eller tall i sitterekkefølge
arg-dealer = Hvem som gir. Standard: den som står for tur
arg-player = Et navn, eller begynnelsen på et
arg-overrule = Vi er sikre – registrer likevel
arg-amend = Rett den ferdige runden med dette nummeret
arg-deal = Rundens nummer i regnskapet
arg-before = Nummeret den skal få. Runden som har det nå, og de senere, flyttes ett hakk
arg-its_dealer = Hvem som ga
arg-its_players = Hvem som var med, med klokka og med hele navn. Standard: de samme som i runden med det nummeret
arg-its_result = Hvordan den endte, med samme ord som når en runde er slutt
arg-dealers = Hvem som ga i de senere rundene: på rundgang (rotate) eller slik det er registrert (keep). Standard: spør i en terminal hvis det endrer stillingen, ellers rotate, men keep for «restate»
arg-make_up_turns = Med rotate: den som ble hoppet over, gir senere i omgangen
arg-put_back = Sett tilbake runden som ble strøket der. Resultatet kan sløyfes
arg-was_called = Hele navnet som forsvant
arg-is_called = Hele navnet som ble stående
arg-forms = «sentences» leser ingen kortformer og ingen kommandoer, for diktert tekst
arg-replay = Som en fil som «kort record» gjør til samme spill
arg-payer = Hvem som betaler
arg-receiver = Hvem som får betalt
arg-chips = Hvor mange sjetonger
arg-reason = Grunnen, som skrives i regnskapet
arg-players = Alle som sitter med nå, med klokka, med hele navn
arg-more_laps = Hvor mange omganger som legges til. Standard: 1
arg-after_deal = Stillingen etter denne runden; 0 er før den første
arg-all_time = Sammenlagt for alle bordets spill
arg-tonight = For dagens spill, og fram til klokka 06 også gårsdagens
arg-week = For ukas spill, fra mandag
arg-year = For årets spill
arg-since = Fra og med denne dagen, for eksempel 12.07.2026, "12. juli" eller "i går"
arg-until = Til og med denne dagen
arg-game_numbers = For disse spillene, for eksempel 3,4 eller 3-7
arg-order = Hva plassene går etter. Standard: seire
arg-with_guests = Gi også gjestene en plass
arg-chip_value = Hva en sjetong er verdt, for eksempel 50 øre eller 2 kr. Bare et tall er kroner. Standard: som forrige gang
arg-in_chips = Regn i sjetonger, uansett hva de var verdt forrige gang
arg-leftover = Hvem som får det som ble igjen på stjernen: alle som spilte (split, standard) eller vinneren
arg-record = Registrer oppgjøret, så spillene ikke kommer med i noe senere. I en terminal spør kort først
arg-listed_settlement = Vis hele dette
arg-reopened = Nummeret i «kort settle list»
arg-debtor = Den som betaler, med hele navnet
arg-creditor = Den som får betalt, hvis det er flere
arg-settlement = Nummeret i «kort settle list», hvis det er flere
arg-members = Den som betaler og får betalt, og så de andre, med hele navn
arg-clear = Løs opp husstandene til dem som er oppgitt, eller ellers alle
arg-whole_name = Hele navnet
arg-show = Vis spilleren igjen
arg-described_game = Nummeret i «kort games». Standard: spillet som gjelder nå
arg-date = Dagen det ble spilt, for eksempel 12.07.2026, "12. juli" eller "i går"
arg-note = En linje om spillet. En tom linje fjerner den
arg-leave_out = Hold det utenfor stillingen og oppgjøret
arg-count = La det telle igjen
arg-why = Med resultatet av hver runde og grunnen til hver betaling
arg-csv = Som CSV, til et regneark
arg-semicolon = Som CSV med semikolon, til svensk og norsk Excel
arg-two_cards = De to kortene
arg-watch_link = Bare lenken for å se på
arg-chosen = Nummeret i «kort games». Standard: det nyeste
arg-old_name = Hele navnet, slik det er nå
arg-new_name = Det nye navnet
arg-sentence = En setning, en kortform eller en kommando
arg-record_file = Uten fil leses kommandoene fra en pipe eller tastaturet
arg-start = Hopp over linjene før denne. 12.3 er tredje kommando på linje 12
arg-taught = Spillet. Standard: alle
arg-link = En lenke fra «kort link» eller siden. Eller hele navnet som skal bort
arg-joined_to = Hele navnet som skal bli stående
arg-screen_code = De seks sifrene på TV-en
arg-table_name = Bordets navn
arg-known_table = Nummeret eller navnet i «kort tables»
arg-deleted_game = Nummeret i «kort games». Standard: spillet som gjelder nå
arg-forever = For godt: det kan ikke hentes tilbake
arg-binned = Nummeret til et spill, eller «table» for bordet som ble slettet sist eller som --table oppgir
arg-joined_name = Navnet som forsvant, helt ut
arg-yes = Ikke spør først
arg-export_file = Uten fil skrives alt til stdout
arg-import_file = CSV, celler fra et regneark, eller en fil fra «kort export» eller siden; - er standard inn
arg-sheet_scores = Hva cellene i regnearket inneholder: poengene i hver runde eller løpende summer. Standard: det summene viser, ellers spør kort
arg-sheet_title = Navnet på spillet i regnearket
arg-sheet_wins = Om flest eller færrest poeng vinner spillet i regnearket. Standard: highest
arg-sheet_date = Dagen da spillet i regnearket ble spilt. Standard: den første datoen i arket, ellers i dag
arg-unasked = Lagre et regneark uten å vise det først
arg-keep = Hvilken versjon som teller, når et spill har fortsatt ulikt ved bordet og i filen
arg-shell = Skallet ditt
arg-topic = Kommandoen

## House rules. Their labels are the games' own.

rule-with-default = { $label }. Standard: { $default }
rule-off = Slå av «{ $label }»
