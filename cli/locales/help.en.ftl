## Headings

usage = Usage:
commands = Commands:
arguments = Arguments:
options = Options:
examples = Examples:
group-evening = For an evening
group-game = A game
group-mend = Mending
group-look = Looking
group-table = The table
more-help =
    “kort” alone shows the game. “kort help tally” tells of one command, and
    “kort help all” lists every command and option.

## Commands. The first line is the summary; any more is shown under the options.

kort =
    Keeps score in Komet and Svarteper, through a Kortbord server
    Exit codes: 0 done, 1 refused by the referee, 2 wrong usage, 3 any other failure.
    KORT_HOME names the folder that holds the keys, and KORT_OPERATOR_KEY the operator’s key.
kort-new =
    Start a game, and a table if there is none
    With no names it keeps the current game’s players, and the house rules of the last game of that kind.
kort-deal = Start a deal (its first entry does that too)
kort-undo = Take back the latest entry
kort-redo = Bring back what “undo” took
kort-strike = Cross out a finished deal
kort-insert = Add a forgotten deal in its place
kort-unjoin = Make two joined names two players again, in this game
kort-restate =
    Change who dealt a finished deal, or who sat in it
    A result starts from what is recorded, so give only what differs. Other players need one.
kort-void = Call a misdeal: the same player deals again
kort-recount = Set the hand sizes in the open deal
kort-transfer = Komet: move chips between two players
kort-seating = Change the players and their seats
kort-extend = Add laps, to a finished game too
kort-finish = End the game now
kort-status = Show the game, and what comes next
kort-standings = Show the standings, in the game or over a period
kort-settle =
    Show who pays whom, record it, and tick what is paid
    It shows all that is still owed, with the chip’s value from last time. What was left on the star is shared out.
    Nothing is recorded without --record.
kort-settle-list = List the recorded settlements and their payments, or show one
kort-settle-paid = Tick a payment as paid
kort-settle-unpaid = Take back a tick, in the newest settlement that has such a payment
kort-settle-reopen = Reopen a settlement: its games are owed again, less what is paid
kort-settle-household = Show the households, or make some players settle as one
kort-player = Show a player’s wins, chips over time, and record against the others
kort-guest = Hide a guest from the standings and from the names on offer
kort-game = Show or change a game’s date and note, or leave it out
kort-sheet = Show the score sheet
kort-players = List the table’s players
kort-log = List every entry in the game
kort-check = Svarteper: ask whether two cards are a pair
kort-games = List the table’s games
kort-link = Show the table’s links with a QR code, or with --game those of one game
kort-use = Choose a game, or go back to the newest
kort-rename = Rename a player in all of the table’s games
kort-record =
    Take commands from a file, a pipe or a prompt
    A line is a command without “kort”, a short form, or a sentence:
      Cia took the ace   as you would say it, in English, Swedish or Norwegian
      Bo went out, Anna has three and Cia four with the comet
      an                 any name can be cut to a start that is its own
      Bo                 Bo plays the card that is due, or draws
      Bo 4H Cia Cia An   a lead, and who played the rest of the sequence
      Ola 7S 7C          Ola lays down a pair
      3 0 4k A=Cia       a deal’s end in seat order: 0 went out, k has the comet
      deal --and comet   one request, with names in full; one “undo” takes it back
    A file that stops half-way goes on from there when you record it again.
prompt =
    To mend a finished deal, name only what differs:
      amend deal 2: Anna has five      or: tally --amend 2 Anna=5
      amend deal 2: Ola lost           or: loser Ola --amend 2
    “help tally” tells more of a command, and “quit” leaves.
kort-say = Say what happened in your own words, or ask who is ahead
kort-rules = Learn a game, with a worked deal. Needs no server
kort-watch = Follow the game live
kort-join =
    Sit down at a table by its link, or make two names in this game one player
    Two names can be joined if they never sat in the same deal. “undo” does not take that back.
kort-tv =
    Show the table on a television
    Open the server’s address with /tv after it on the television. It shows the code.
kort-tables = List the tables that kort knows
kort-table = Make, choose, rename or forget a table, or replace its keys
kort-table-new = Make a table
kort-table-use = Choose a table
kort-table-rename = Rename the table
kort-table-new-keys = Replace the keys, so that the old links stop working
kort-table-forget = Drop your key, and leave the table as it is
kort-delete = Put a game or the table in the bin, or delete it for good
kort-delete-game = Put a game in the bin
kort-delete-table = Put the table and all its games in the bin
kort-bin = List what was deleted or joined, and bring it back
kort-bin-restore = Bring back a game or a table, with its links
kort-bin-delete = Delete a game or a table that is in the bin, for good
kort-bin-unjoin = Part two players whom a rename made one
kort-export = Save the whole table as one file, without keys
kort-import =
    Bring in a spreadsheet as a game of points, or the games of an exported file
    A spreadsheet goes to the current table. An export becomes a new table, unless --table names one.
kort-completions = Print a completion script for your shell
kort-help = Show the help for a command

## Arguments and options, by field name

arg-server = The server; also KORT_SERVER. Default: the table’s, or else port 8080 on this computer
arg-table = Use this table, this once
arg-game = Use the game with this number, this once
arg-lang = The language. Default: the locale’s
arg-json = Print the API’s reply
arg-dry_run = Show what an entry would do, and record nothing
arg-help = Show this help
arg-version = Show the version
arg-kind = The game
arg-first_players = Clockwise from the first dealer. Default: those of the current game
arg-default_rules = Keep no house rules from the last game
arg-next_dealer = Turn the seats by one, so that the next player deals first
arg-hands = Every hand’s size: NAME=N, or numbers in seat order
arg-dealer = Who deals. Default: the one who is due
arg-player = A name, or the start of one
arg-overrule = We are sure: enter it anyway
arg-amend = Change the finished deal with this number
arg-deal = The deal’s number on the sheet
arg-before = The number that it should have. The deal with that number now, and the later ones, move on by one
arg-its_dealer = Who dealt it
arg-its_players = Who sat in it, clockwise, with names in full. Default: those of the deal with that number
arg-its_result = How it ended, in the words that end a deal of this game
arg-dealers = Who dealt the later deals: round the table (rotate), or as recorded (keep). Default: ask at a terminal if it changes a score, else rotate, but keep for “restate”
arg-make_up_turns = With rotate: whoever was skipped deals later in the lap
arg-put_back = Put back the deal that was crossed out there. Its result may be left out
arg-was_called = The name that went, in full
arg-is_called = The name that stayed, in full
arg-forms = “sentences” reads no short form and no command, for dictated text
arg-replay = As a file that “kort record” turns into the same game
arg-payer = Who pays
arg-receiver = Who is paid
arg-chips = How many chips
arg-reason = Why, for the sheet
arg-players = Everyone who is seated now, clockwise, with names in full
arg-more_laps = How many laps to add. Default: 1
arg-after_deal = As they stood after this deal; 0 is the start
arg-all_time = Over all of the table’s games
arg-tonight = Over today’s games, and until 06:00 yesterday’s too
arg-week = Over this week’s games, from Monday
arg-year = Over this year’s games
arg-since = From this day on, like 2026-07-12, "12 july" or yesterday
arg-until = Up to and with this day
arg-game_numbers = Over these games, like 3,4 or 3-7
arg-order = What the places go by. Default: wins
arg-with_guests = Give guests a place too
arg-chip_value = What a chip is worth, like 50 öre or 2 kr. A bare number is kronor. Default: as last time
arg-in_chips = Count in chips, whatever one was worth last time
arg-leftover = Who gets what was left on the star: all who played (split, the default), or the winner
arg-record = Record it, so that its games are in no later settlement. At a terminal it asks first
arg-listed_settlement = Show this one in full
arg-reopened = Its number in “kort settle list”
arg-debtor = Who pays, by the name in full
arg-creditor = Who is paid, if there are several
arg-settlement = Its number in “kort settle list”, if there are several
arg-members = The one who pays and is paid, and then the others, with names in full
arg-clear = Break up the households of those named, or else all of them
arg-whole_name = The name in full
arg-show = Show the player again
arg-described_game = Its number in “kort games”. Default: the current game
arg-date = The day that it was played, like 2026-07-12, "12 july" or yesterday
arg-note = A line about the game. An empty one takes it away
arg-leave_out = Leave it out of the standings and of settling up
arg-count = Let it count again
arg-why = With each deal’s result, and why each chip moved
arg-csv = As CSV, for a spreadsheet
arg-semicolon = As CSV with semicolons, for Swedish and Norwegian Excel
arg-two_cards = The two cards
arg-watch_link = Only the link that watches
arg-chosen = Its number in “kort games”. Default: the newest
arg-old_name = The name in full, as it is now
arg-new_name = The new name
arg-sentence = A sentence, a short form or a command
arg-record_file = Default: standard input, which on a terminal is a prompt
arg-start = Skip the lines before this one. 12.3 is the third command on line 12
arg-taught = The game. Default: all of them
arg-link = A link from “kort link” or the page. Or the name that is to go, in full
arg-joined_to = The name that is to stay, in full
arg-screen_code = The six digits on the television
arg-table_name = The table’s name
arg-known_table = Its number or name in “kort tables”
arg-deleted_game = Its number in “kort games”. Default: the current game
arg-forever = For good: it cannot be brought back
arg-binned = A game’s number, or “table” for the table that was deleted last or that --table names
arg-joined_name = The name that went, in full
arg-yes = Do not ask first
arg-export_file = Default: standard output
arg-import_file = CSV, cells pasted from a spreadsheet, or a file from “kort export” or the page; - is standard input
arg-sheet_scores = What a spreadsheet’s cells hold: each deal’s points, or running totals. Default: what its totals prove, else ask
arg-sheet_title = The name of a spreadsheet’s game
arg-sheet_wins = Which score wins a spreadsheet’s game. Default: highest
arg-sheet_date = The day that a spreadsheet’s game was played. Default: its own first date, else today
arg-unasked = Save a spreadsheet without showing it first
arg-keep = Which copy counts, where a game has gone on differently at the table and in the file
arg-shell = Your shell
arg-topic = The command

## House rules. Their labels are the games' own.

rule-with-default = { $label }. Default: { $default }
rule-off = Turn off “{ $label }”
