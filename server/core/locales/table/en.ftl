## Requests that never reach the referee

bad-request = The request cannot be read. See /docs for its form.
bad-encoding = Line { $line } is not text in an encoding that can be read. Save or send it as plain text in UTF-8.
bad-json = This is not valid JSON: it goes wrong on line { $line }, column { $column }. Mend it there and try again.
bad-quote = Line { $line } has a curly quote where JSON needs a straight one ("). Replace it and try again.
bad-end = The JSON ends too early. Send the whole of it.
bad-shape = The request must be one JSON object, and not a list or a single value. See /docs for its form.
bad-field = Something is wrong with { $field }. See /docs for its form.
bad-missing = { $field } is missing. Add it and try again.
bad-twice = { $field } is given twice. Keep one of them.
bad-unknown = { $field } does not belong here. Leave it out.
bad-unknown-among = { $field } does not belong here. Leave it out, or use one of these: { $choices }.
bad-choice = { $field } must be one of these: { $choices }.
bad-list = { $field } cannot be a list. See /docs for its form.
bad-nesting = The JSON is nested more than { $most } deep. See /docs for its form.
bad-value = { $field } cannot take that value. Give { $wanted ->
        [cards] each number of cards as a whole number from 0 to 255
        [number] a whole number that is neither negative nor too large
        [whole] a whole number, such as 12 or -3
        [flag] true or false
        [list] a list in square brackets
        [day] a date, written like 2026-01-31
        [time] a time from 1970 on, written like 2026-01-31T19:30:00Z
        [text] text in quotes
       *[object] an object in curly brackets
    }.
bad-range = { $field } must be from { $least } to { $most }.
bad-text = { $field } must be one line of at most { $most } characters.
bad-idempotency-key = An Idempotency-Key must have 1 to { $most } characters.
bad-if-match = If-Match must hold the game's ETag, or its seq in quotes, such as "17".
bad-export = This is not a table exported from Kortbord. It lacks "format": "kortbord-table" or its "version". Choose the exported file.
bad-export-or-sheet = This is not a table exported from Kortbord. If it is a spreadsheet, bring it into a table that you have, as text/csv.
for-other-file = Leave out { $field }, which is for another kind of file. A spreadsheet is sent as text/csv, and an export as JSON.
sheet-workbook = This is a workbook or a document. Save the sheet as CSV, or copy its cells and paste them.
in-sheet = Row { $row }, column { $column }: { $why }
limit-sheet = A spreadsheet may have at most { $most } MiB, { $cells } cells and { $lines } deals. Save each game by itself.
not-saved = Nothing is saved yet. { $what }
bad-export-version = This export has version { $version }, from a newer Kortbord. Upgrade the server to import it.
in-import = Nothing was imported, since game { $game } of the file fails at { $entry ->
        [0] its start
       *[other] entry { $entry }
    }. { $why }
unauthorized = No table has that key, or none was sent. Ask someone at the table for its link.
operator-key-needed = On this server, making or importing a table needs the operator's key. Ask whoever runs it.
watch-only = This key can only watch. Ask someone at the table for the play link.
game-only = This link opens one game, and not the whole table. Ask someone at the table for the table’s link.
table-in-bin = This table has been deleted. It lies in the bin until { $day }, and this link can bring it back.
seated-again = This cannot be taken back, since another { $player } has sat down in game { $game } since. Rename that one first.
stale-settlement = The figures have changed since you saw them, so nothing was recorded. Look at them again.
empty-household = A household needs at least one name. Leave the empty one out.
housed-twice = { $player } is named twice, and can be in only one household.
bad-settlement = Nothing was imported: settlement { $number } of the file is faulty. It does not add up, or names a game or a person that the file lacks. Choose the file as it was exported.
limit-households = The households may hold at most { $most } names in all. Leave out those who no longer play.
limit-settlements = A table holds at most { $most } settlements. Make a new table.
limit-bin = The bin holds at most { $most } games. Delete some of them for good first.
not-found = There is no such thing here, or it belongs to another table. Check the address and the key.
stranger = Nobody called “{ $text }” has played at this table. Check the spelling.
would-join = { $to } is another player at this table. This makes { $from } and { $to } one player in every game. It needs a yes, and can be taken back for { $days } days.
method-not-allowed = This address does not take that method. See /docs for those that it does.
body-stalled = The request stopped arriving, and nothing was recorded. Send it again.
key-reused = That Idempotency-Key was used for another request. Use a new key for each new request.
stale = The game has moved on, so this was not recorded. Look at it, and enter this again if it is still missing.
stale-after = The game has moved on (latest: { $what }), so this was not recorded. Enter it again if it is still missing.
limit-body = A request may be at most { $most } MiB. Send less at a time.
limit-import = An import may be at most { $most } MiB, and no export is larger. Choose the file as it was exported.
limit-batch = A batch may hold at most { $most } events, and at most { $resums } that correct a deal or finish the game. Split it.
limit-entries = A game holds at most { $most } entries. Finish this one, and start a new game.
limit-games = A table holds at most { $most } games. Make a new table, or delete old games.
limit-table = This table is full. Make a new table, or export this one and delete old games.
too-many-tables = Too many new tables from this address. Try again in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
too-many-streams = Too many are watching at once. Close a tab or a screen, and try again.
storage-failed = The server cannot save just now; its disk may be full. Earlier entries are safe. Once it has room, check whether this one is there before you enter it again.
referee-failed = The referee could not handle that, and nothing was recorded. The fault is Kortbord’s. Try entering it another way, and tell whoever runs the server.
internal-error = Kortbord met a fault of its own. If you entered something, check whether it is there before you enter it again, and tell whoever runs the server.

## Dates, standings and settling up

call-described = The game is dated { $day }, and counts in the standings.
call-described-left-out = The game is dated { $day }, and is left out of the standings and of settling up.
bad-note = A note must be one line of at most { $most } characters.
day-field = { $field ->
        [since] the first day
        [until] the last day
       *[other] the game’s date
    }
bad-day = “{ $text }” cannot be read as { $what }. Write it like 2026-07-12 or 12 July.
two-days = As { $what }, “{ $text }” could be { $one } or { $other }. Write it like { $exact }.
bad-period = The first day, { $since }, comes after the last day, { $until }. Change one of them.
bad-now = now must be the time on your own clock, written like 2026-07-12T21:30.
bad-games = Choose 1 to { $most } games by their numbers, like 3,4 or 3-7.
no-such-game = There is no game { $number } here. Choose among the table’s games.
bad-chip-value = A chip’s value must be from 0.01 to { $most }, with at most two decimals. Write it like 50 öre, 0.50 or 2 kr.
limit-guests = The table cannot hide more guests. Rename several guests who never met to one name, or show some again.
games-on-day = { $count ->
        [one] 1 game
       *[other] { $count } games
    }, { $first }
games-between-days = { $count } games, { $first } to { $last }
no-games = { $scope ->
        [period] There are no games to count in this period.
        [games] None of the chosen games counts: each is left out, or has no finished deal.
       *[all] There are no games to count yet.
    }
nothing-to-settle = Nothing to settle: { $scope ->
        [period] there are no games for chips in this period.
        [games] a game must be for chips, have a finished deal and not be left out.
       *[all] there are no games for chips yet.
    }
latest-evening = { $none } The latest evening with one is { $day }.
settling-up = Settling up: { $games }
pays = { $from } pays { $to } { $what }
some-chips = { $count } { $count ->
        [one] chip
       *[other] chips
    }
decimal-mark = { "." }
all-even = Everyone is even, so nobody pays.
chip-is-worth = A chip is worth { $what }.
leftover-shared = Left on the star: { $chips }, { $rule ->
        [winner] given to each game’s winner.
       *[split] shared equally in each game. Odd chips go to the lowest scores.
    }
opening-borne = On the star at the start: { $chips } from outside these games. Those who played for them pay for them equally.
not-finished = { $count ->
        [one] Game { $games } is
       *[other] Games { $games } are
    } not finished. A deal that is being played does not count.
chips-in-all = Chips in all: { $chips }.
kronor = { $amount } kr
all-settled = Nothing to settle: { $scope ->
        [period] the games of this period are settled.
        [games] those games are settled.
       *[all] every game is settled.
    }
only-paid = what was paid before
pays-self = { $what } is not paid, since both names are { $player } now
is-paid = { $payment } (paid)
already-paid = { $from } has already paid { $to } { $what }, which is deducted.
already-paid-as = { $from } has already paid { $to } { $what }, when a chip had another value. Those chips are deducted, as { $now }.
settles-for = { $head } pays and is paid for { $members }.
opening-returned = Carried over from a settled game’s star: { $chips }. Those who got them there pay them back.
some-games = { $count ->
        [0] A game
        [one] Game { $games }
       *[other] Games { $games }
    }
settled-before = { $games }: { $why ->
        [played_on] played on after settling up, so only the difference counts here.
        [left_out] left out after settling up, so the chips go back.
        [deleted] deleted after settling up, so the chips go back.
        [counts_again] left out or deleted before, and counted again now.
        [star] settled before, but the star that was carried over is now shared differently.
       *[amended] changed after settling up, so only the difference counts here.
    }
changed-elsewhere = { $count ->
        [one] Game { $games } has
       *[other] Games { $games } have
    } changed after settling up. Settle all that is owed to get the difference.
bare-value = A chip is counted as { $number } kr. If you meant öre, write “{ $number } öre”.
net-chips-each = Net chips, without the star: { $chips }.
settlements-added = { $count ->
        [one] 1 settlement was
       *[other] { $count } settlements were
    } brought in or brought up to date.
games-added = { $count ->
        [0] No game was added.
        [one] 1 game was added.
       *[other] { $count } games were added.
    }
games-already = The table already had { $count } of the file’s games.
games-extended = { $count ->
        [one] Game
       *[other] Games
    } { $games } got the file’s new entries.
games-described = { $count ->
        [one] Game
       *[other] Games
    } { $games } got the file’s date, note or “left out”.
games-renamed = The file’s { $from } is called { $to } here.
games-parted = Game { $game } has gone on differently here and in the file. Deals here: { $here }. In the file: { $file }.
games-at-odds = The date, note or “left out” of { $count ->
        [one] game
       *[other] games
    } { $games } has been changed both here and in the file.
games-choose = Choose which copy counts. The other is kept too, and left out of the standings.
games-decided = Game { $counts } counts, and its other copy is left out as game { $other }.
csv-game = Game
csv-place = Place
csv-player = Player
csv-games = Games
csv-wins = Wins
csv-deals = Deals
