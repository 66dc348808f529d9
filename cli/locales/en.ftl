## Reading a command

usage-unknown = “{ $word }” has no meaning here.
usage-misspelt = “{ $word }” has no meaning here. Did you mean { $meant }?
usage-choice = “{ $word }” is not one of { $choices }.
usage-value = “{ $word }” is not a value that { $argument } can take.
usage-missing = The command lacks { $argument }.
usage-conflict = { $argument } and { $other } cannot be used together.
usage-not-text = The command is not valid UTF-8. Check the terminal’s encoding.
usage-incomplete = The command is not complete.
see-help = Add --help to see the options and examples.
given-twice = { $word } is given twice.
not-a-stake-size = “{ $word }” is not a stake. Write it like AD=5.
needs-two-cards = Name exactly two cards.
no-players = Name the players, clockwise from the first dealer.
two-lists = Those names can be read in two ways. Write one of these: { $grouped }, or { $apart }.
stray-name = “{ $word }” may belong to the option before it. Put that option’s value in quotes, and list the players together.
unused-option = { $option } would have no effect here, so nothing was done. Leave it out.
unused-settle-options = Those options are for “kort settle” alone and would have no effect here, so nothing was done. Leave them out.
read-as-king = “{ $word }” was read as the king of diamonds. Write the queen of clubs as QC.

## The server and the files

not-an-address = “{ $word }” is not a server’s address. Write it like http://192.168.1.5:8080.
no-server = No server answers at { $server }: { $why }.
start-a-server = Start one with “kortbord” (“kortbord --lan” lets phones in), or name another with --server or KORT_SERVER.
connection-lost = The answer from { $server } never came: { $why }.
not-kortbord = What answered at { $server } does not look like Kortbord ({ $why }). Check the address, and that “kortbord” is running.
redirected = { $server } sends kort on to { $to }, and kort takes no key along. If Kortbord has moved there, name its address with --server, or “kort join” a new link.
cannot-read = Cannot read { $path }: { $why }.
cannot-write = Cannot write to { $path }: { $why }.
file-too-large = { $path } is over { $most } MiB, which is too large. Is it the right file?
no-home = There is no home folder to keep the keys in. Name a folder in KORT_HOME.
damaged-memory = The file was left as it is. Mend it, or move it away to start afresh.

## Entries

try-again = This may or may not have been recorded. Run the same command again when the server answers: it will count once.
had-landed = This entry was recorded on an earlier try, and was not added again.
already-counted = Deal { $deal } is already counted. To start the next, run “kort deal” first. To change this one, add --amend { $deal }.
can-overrule = To do so, run the command again with --overrule.
or-overrule = Or, if you are sure, run the command again with --overrule.
suggestions = { $count ->
    [one] If this is the card, enter this line and then the counts again:
   *[other] If one of these is the card, enter its line and then the counts again:
  }
record-anyway = Record it all the same? (yes/no)
record-it = Record that? (yes/no)
just-entered = Someone else has just entered the same result, as deal { $deal }.
redo-hint = “redo” brings it back.
who-dealt = Who really dealt, from deal { $deal } on?
dealers-rotate = rotate: { $players } (the deal went round the table)
dealers-keep = keep:   { $players } (as recorded)
which-dealers = Type rotate or keep. Enter alone is { $default }, and anything else cancels.
dealers-taken = Taking { $taken }. If that is wrong, “undo” and give the command again with --dealers { $other }.
dealers-tried = Trying { $taken }. For the other, add --dealers { $other }.
run-not-recorded = Nothing on this line was recorded.
dry-run = Dry run: nothing is recorded.
no-dry-run = This command has no dry run, so it was not carried out. Only entries in a game can be tried.
dry-run-ends = The dry run ends here. It cannot try “undo”, “redo” or “join” together with other entries, nor more than { $most } entries.

## Games

game-title = game { $number } ({ $kind }: { $players })
game-heading = Game { $number }: { $kind }, { $progress }
deal-of = deal { $deal } of { $total }
deal-number = deal { $deal }
finished-after = { $count ->
    [one] finished after 1 deal
   *[other] finished after { $count } deals
  }
seats = Clockwise: { $players }
dealt-by = Dealer: { $player }
hands = Cards in hand: { $hands }
undo-takes = “undo” takes back: { $entry }
redo-brings = “redo” brings back: { $entry }
rules-kept = House rules kept from game { $number }: { $options }. --default-rules starts without them.
rules-were = Game { $number } had these house rules: { $options }.
keep-rules = Keep them? (yes/no)
rules-not-kept = Not kept from game { $number }: { $options }. Give them again to keep them, or --default-rules to be rid of this note.
left-open = An earlier game is unfinished and has no winner: { $game }. “kort finish --game { $number }” ends it.
no-game = This table has no game yet. Start one, like “kort new komet Anna Bo Cia”.
no-such-game = This table has no game “{ $word }”. “kort games” lists their numbers.
now-on-newest = Now on the table’s newest game, { $game }.
now-on = Now on { $game }.
game-guessed = kort has no game of its own here, and takes { $game }. “kort games” and “kort use” choose another.
other-is-on = Another game is on: { $game }. “kort use { $number }” goes there.
will-join = { $to } is another player at this table. This makes { $from } and { $to } one player in every game.
game-chosen = Staying on { $game }. “kort use” goes back to the newest.
chosen-is-gone = The chosen game may have been deleted. “kort use” goes back to the newest.
renamed = { $count ->
    [one] { $from } is now { $to }, in 1 game.
   *[other] { $from } is now { $to }, in { $count } games.
  }
also-on = Another game is on too: { $game }. Its players stay on it with “kort use { $number }”, and “kort finish --game { $number }” ends it.
played-on = Played on { $day }.
noted = Note: { $note }
does-not-count = This game is left out of the standings and of settling up. “kort game --count” takes it in again.
watched-is-gone = The game that was being watched has been deleted. “kort use” goes back to the newest.
guest-hidden = { $player } is a guest: hidden from the standings and from the names on offer, but not from settling up.
guest-shown = { $player } is in the standings again.
guests-hidden = Guests, who get a place with --guests: { $players }
is-guest = A guest, hidden from the standings.
win-rate = Won { $wins } of { $count } finished, or { $rate } %.
none-finished = No game is finished yet.

## Tables

no-table = kort knows no table at { $server }. Start a game, like “kort new komet Anna Bo Cia”, or use “kort join LINK”.
no-such-table = No table, or more than one, fits “{ $word }”. “kort tables” lists their numbers.
table-made = Made a new table at { $server }. “kort link” lets others in.
now-at-table = Now at the table { $table }, on { $server }.
now-watching = Now watching the table { $table }, on { $server }. This key cannot make entries.
other-server-named = KORT_SERVER or --server names { $server }. Unless that is the same server, leave it out to reach this table.
table-renamed = The table is now called { $table }.
key-is-dead = The table { $table } has new keys, or is gone. Use “kort join LINK” with a new link, or “kort table new”.
needs-operator = This server makes tables only for its operator. Put the operator’s key in KORT_OPERATOR_KEY.
keep-this-link = The key could not be saved. Keep this link, and give it to “kort join”: { $link }
will-replace-keys = This gives the table { $table } new keys. Every link and phone that has the old ones is shut out.
keys-unsure = The keys may or may not have been replaced. Your next command at this table finishes it, and gets the new ones.
keys-replaced = The table has new keys. “kort link” shows the new links.
will-forget-table = This drops your key to the table { $table }. The table stays, but you will need a link to get back in.
table-forgotten = Forgot the table { $table }.
go-on = Go on? (yes/no)
needs-yes = Nothing was changed. Add --yes to go on.
left-alone = Nothing was changed.
link-play = To play:
link-watch = To watch:
code-is-play = The QR code is the link to play. Add --watch for the other.
links-open-table = This opens the whole table. “kort link --game N” gives links to one game.
links-open-game = This opens only { $game }, and the games that follow it as the same again.
game-only = Your link opens only one game, and those that follow it as the same again. Other games, standings over time, settling up, links, renaming, exporting and deleting need the table’s own link.
game-only-hint = “kort join LINK” takes the table’s own link. With this one, “kort new” works only with no names. “kort table new” makes a table of your own.
game-out-of-reach = Your link opens only one game and those that follow it, and kort finds no game “{ $word }” among them. “kort games” lists their numbers.
television-how = On a television, open { $address } and give its code to “kort tv”.
on-television = The television shows the table in a moment. It can only watch.
needs-lan = Phones cannot reach this address. Start the server with “kortbord --lan”, and ask again.
not-a-link = That is not a table’s link. One looks like http://HOST:PORT/#key=KEY; put it in quotes so that the shell keeps all of it.
exported = Saved the table { $table } in { $path }.
imported = Imported { $path } as a new table, with new keys.
not-imported = Nothing from { $path } was imported.
choose-copy = To choose, run the same command with --keep file or --keep table.
paste-cells = Paste the cells, with the players’ names. Then press Ctrl-D on a new line.
for-other-file = --keep is for an exported file, and --scores, --title, --wins and --date are for a spreadsheet. Leave out what does not fit.
say-scores = Run the same command with --scores per_deal or --scores totals.
which-scores = Type 1 for each deal’s points, or 2 for running totals. Anything else cancels.
save-sheet = Save it? (yes/no)
is-a-sheet = { $file } looks like a whole score sheet, with names or totals. Bring it in with “kort import”, with the names in its first row. If every line really is a deal, add --from 1.
keep-needs-table = --keep chooses between a table’s copy of a game and the file’s, so name the table with --table.

## Settling up

settle-hint = “kort settle --game { $number }” says who pays whom.
settled-all = That is every game that is not settled. --tonight, --week, --since and --games settle fewer.
record-hint = Add --record to the same command to record this, so that nobody pays it twice.
will-record = Once this is recorded, its games are in no later settlement.
record-unsure = It may or may not have been recorded. “kort settle” shows which when the server answers, and no game is settled twice.
record-stale = Run the command again to see the new figures.
settlement-recorded = Recorded as settlement { $number }.
settlement-heading = Settlement { $number }, recorded { $day }
still-unpaid = Still to be paid from settlement { $number }, recorded { $day }:
no-settlements = No settlement is recorded. “kort settle --record” records one.
no-such-settlement = This table has no settlement { $number }. “kort settle list” lists their numbers.
tick-hint = Tick a payment once it is made, like “kort settle paid { $from } { $to }”.
ticked = Paid, in settlement { $number }: { $payment }
unticked = Not paid, in settlement { $number }: { $payment }
no-such-payment = No recorded payment from “{ $word }” fits. Write the names in full, as in “kort settle list”. What is not recorded yet needs “kort settle --record” first.
which-payment = More than one payment fits, so nothing was changed. Say which:
will-reopen = This reopens settlement { $number } ({ $games }). Its games are owed again, less what is ticked as paid.
reopened = Settlement { $number } is reopened. “kort settle” shows what is owed now.
household = { $player } pays and is paid for { $players }.
no-households = Everyone settles for themselves. “kort settle household Anna Bo” lets Anna settle for Bo.
household-of-one = Name the one who pays, and then the others in the household. --clear breaks one up.
in-no-household = “{ $word }” is in no household. “kort settle household” lists them.

## The bin

will-bin-game = This puts { $game }, with its { $count ->
    [one] 1 deal
   *[other] { $count } deals
  }, in the bin for { $days } days.
game-binned = Deleted { $game }. “kort bin restore { $number }” brings it back, for { $days } days.
will-delete-game = { $count ->
    [one] This deletes { $game }, with its 1 deal, for good.
   *[other] This deletes { $game }, with its { $count } deals, for good.
  }
game-deleted = Deleted { $game } for good.
game-restored = Brought back { $game }. “kort use { $number }” goes there.
game-in-bin = Game { $number } is in the bin. “kort bin restore { $number }” brings it back.
game-not-in-bin = The bin has no game { $number }. “kort bin” lists what it has.
will-bin-table = This puts the table { $table } and its { $count ->
    [one] 1 game
   *[other] { $count } games
  } in the bin for { $days } days. Its links do not work while it lies there.
table-binned = Deleted the table { $table }. “kort bin restore table” brings it back, for { $days } days.
will-delete-table = This deletes the table { $table } and its { $count ->
    [one] 1 game
   *[other] { $count } games
  } for good. “kort export” saves a copy.
will-delete-binned-table = This deletes the table { $table }, which is in the bin, and all its games for good.
table-deleted = Deleted the table { $table } for good.
table-restored = Brought back the table { $table }. Its links work again.
restore-table-hint = “kort bin restore table --table { $table }” brings the table back from the bin.
table-not-in-bin = The table { $table } is not in the bin, so nothing was deleted.
no-binned-table = kort knows of no table in the bin. If you have the play link of one, give it to “kort join” first.
unjoin-hint = “kort bin unjoin { $from }” makes them two players again, for { $days } days.
unjoined = { $from } and { $to } are two players again.
no-such-join = No join, or more than one, fits “{ $word }”. “kort bin” lists those that can be taken back.
bin-is-empty = The bin is empty. What is deleted lies there for { $days } days.
binned-game = Until { $day }: { $game }, played { $played }, { $count ->
    [one] 1 deal
   *[other] { $count } deals
  }
binned-join = Until { $day }: { $from }, who was made one with { $to }
binned-table = Until { $day } at most: the table { $table }

## Watching

reconnecting = The connection is lost. Trying again; Ctrl-C stops.
reconnected = Connected again.
a-game-was-deleted = A game was deleted.

## Record files and the prompt

the-input = the input
line = line { $line }
part-of-line = command { $part } on line { $line }
failed-at = Stopped at line { $line } of { $file }: { $text }
not-text = Cannot read line { $line } of { $file }: it is not plain text in a known encoding. Save it as UTF-8 text.
recorded-nothing = Nothing has been recorded.
nothing-this-time = Nothing was recorded this time.
recorded-before = Everything before { $place } is recorded. From there on, nothing is.
recorded-perhaps = Everything before { $place } is recorded, and nothing after it. That one may or may not be, so leave it as it is: it will count once.
recorded-perhaps-first = Nothing after { $place } is recorded. That one may or may not be, so leave it as it is: it will count once.
run-again = When that is put right, record it all again: kort skips what is recorded.
or-from = --from { $from } starts there too, from any computer.
going-on = Going on from { $place }. What comes before it was recorded earlier.
game-moved = An earlier try at { $file } stopped at { $place }, and the game has changed since.
file-changed = An earlier try at { $file } stopped at { $place }, and the lines that it recorded have been changed since.
say-where = “kort log” shows what is recorded. Say which line to go on from, like --from { $from }; --from 1 records it all.
from-is-past = There is no command at or after --from { $from }.
file-repeats = { $file } has been recorded at this table before.
file-start-repeats = The start of { $file } has been recorded at this table before. --from { $from } records only the rest.
recorded-all = Carried out { $count ->
    [one] 1 command
   *[other] { $count } commands
  } from { $file }.
prompt-welcome = Tab completes, “help” shows the commands and short forms, and “quit” or Ctrl-D leaves.
stopped-at = Stopped at command { $number } of { $total } on this line. Only those before it were carried out.
other-game = That line was typed for the game before, so it was not recorded.
type-next = Next, type something like:
welcome =
    No game yet. With a server running (“kortbord”), type something like:
    {"  "}kort new komet Anna Bo Cia    starts a game
    {"  "}kort join LINK                sits down at someone’s table
    {"  "}kort rules                    teaches the games
    {"  "}kort --help                   lists the commands
watch-leaves = Ctrl-C ends this, and the prompt with it.
leave-or-finish = Leave the prompt and let the game stand (1), or finish the game (2)?
sending = Sending
checking = The referee checks every entry
no-prompt = The prompt does not work on this terminal: { $why }. Give “kort record” a file instead.

## Headings and cells

place = #
player = Player
players = Players
rank = { $rank }
star = Star
last-change = Deal { $deal }
role-ahead = ahead
role-won = won
role-dealer = dealer
last-played = Last played
as-guest = { $player } (guest)
why-hint = With --why it shows the reasons.
has-left = { $player } (left)
deal = Deal
deals = Deals
dealer = Dealer
amended = (changed)
inserted = (added later)
restated = (other dealer or players)
struck = (crossed out)
struck-before = Crossed out, before deal { $deal }:
put-back = To put it back: { $command }
overruled = (entered anyway)
game = Game
games = Games
started = Started
won-by = Won by
unfinished = (not finished)
nobody = (nobody)
wins = Wins
table = Table
server = Server
key = Key
key-plays = play
key-watches = watch
key-for-game = { $access }, one game
time = Time
entry = Entry
undone = { $entry }  (undone)
note = Note
left-out = (left out)
star-share = From the star
already-paid = Already paid
in-all = In all
sum = Sum
against = Against
ahead = Ahead
level = Level
behind = Behind
