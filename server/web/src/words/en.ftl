## Everywhere

nav-table = Table
nav-sheet = Standings
nav-rules = Rules
nav-menu = More
ok = OK
yes = Yes
cancel = Cancel
save = Save
back = Back
loading = One moment…
fewer = { $label }: one fewer
one-more = { $label }: one more
player = Player
players = Players
place = Place
cards = { $n ->
        [one] { $n } card
       *[other] { $n } cards
    }
court-letters = J Q K A
court-names = jack queen king ace
suit-names = spades hearts diamonds clubs
card-name = { $rank } of { $suit }
the-joker = joker
deck = The deck

## Waiting, refusals and undo

unreachable = The server does not answer. Check the network and try again.
offline = No connection. Play on: entries wait on this phone.
reconnecting = No connection. Trying again…
waiting = { $n } waiting
foretold = If you go ahead: { $calls }
verdict = The referee’s verdict
not-done = That did not work
not-recorded = Not recorded
overtaken = Another phone was first
deal-overtaken = The game has moved on from deal { $deal }, so nothing was entered here.
drop-all = Drop them all
overrule = We are sure: enter it anyway
overrule-question = Enter it in spite of this?
enter-anyway = Enter this too
undo = Undo
redo = Redo
nothing-to-undo = nothing yet
undo-old-question = Undo in game { $number }?
undo-old-hint = This game is over. An undo may change who won it.

## Starting a game

welcome = You hold the cards. It keeps the score.
new-game = New game
same-again = Same again
again-options = Options
carry-star = { $n ->
        [one] Keep the { $n } chip that is left on the star
       *[other] Keep the { $n } chips that are left on the star
    }
next-deals-first = Let { $player } deal first
who-plays = Who is playing?
who-plays-hint = Clockwise round the table, the first dealer first.
new-name = New name
known-names = Earlier names
add = Add
already-listed = { $player } is already listed. If that is someone else, add an initial.
move-up = Move { $player } up
remove = Remove { $player }
house-rules = House rules
changed = { $n } changed
start-game = Start { $game }
how-to-play = How to play { $game }
deals-to-play = { $n ->
        [one] The game will have { $n } deal.
       *[other] The game will have { $n } deals.
    }
no-set-length = As many deals as you like, until you finish the game.
unfinished-question = Finish the game that is on?
unfinished-hint = { $n ->
        [one] { $game } is still on, after { $n } deal. It gets a winner only if it is finished.
       *[other] { $game } is still on, after { $n } deals. It gets a winner only if it is finished.
    }
unfinished-deal = Deal { $deal } has no result, and would not count.
finish-and-start = Finish it, and start the new one
leave-and-start = Leave it open, and start

## At the table

deal = Deal { $deal }
deal-of = Deal { $deal } of { $total }
deals = { $dealer } deals
end-of-deal = End of the deal
result = Result
calls = The referee’s calls
ended-by-itself = Deal { $last } is already counted. This will be deal { $deal }.
wins = { $n ->
        [one] { $players } wins
       *[other] { $players } win
    }
no-winner = No winner
only-players-win = Only someone who is at the table and has played a deal can win.
left-unplaced = { $players } left before the end. Only those still at the table can win.
left-on-star = Left on the star

## The sheet

standings = Standings
deals-done = { $n ->
        [one] { $n } deal played
       *[other] { $n } deals played
    }
has-left = has left
chart = The scores, deal by deal. The sheet below has the figures.
deal-by-deal = The sheet
sheet-hint = Tap a deal to see it or change it.
dealt = { $dealer } dealt.
amended = amended
overruled = overruled
amend-hint = Change what was wrong, and see what follows.
as-recorded = As recorded
standings-after = Standings after deal { $deal }
spreadsheet = For a spreadsheet
csv-comma = CSV with commas
csv-semicolon = CSV for Nordic Excel

## Mending the sheet

struck = struck
inserted = inserted
restated = restated
sheet-changed = The sheet changed while that deal was open. Tap the one you meant again.
mend-strike = Cross out the deal
mend-insert = Add a forgotten deal
mend-restate = Other dealer or players
title-strike = Cross out deal { $deal }
title-insert = A forgotten deal
title-restate = Dealer and players in deal { $deal }
put-back = Put back
title-put-back = Put the deal back, as deal { $deal }
mend-waits = Deal { $deal } is being played. Play it to its end or call it a misdeal, and then come back here.
back-to-deal = Back to deal { $deal }
when-played = When was it played?
before-deal = Before deal { $deal }
after-deal = After deal { $deal }
who-dealt = Who dealt?
dealer-was-due = Next in turn
who-sat = Who sat in it?
other-players = It had other players
who-really-dealt = Who really dealt the later deals?
choose-dealers = Choose who really dealt the later deals.
dealers-rotate = The deal went round the table
dealers-keep = We followed the screen
new-numbers = The deals are numbered as they will be after saving.
dealt-deal = { $dealer } dealt deal { $deal }.
not-seated = { $n ->
        [one] { $players } has no seat now
       *[other] { $players } have no seats now
    }
not-seated-hint = That deal is saved. To be in the next deal too, a player needs a seat.
keep-seats = Keep the seats as they are

## Putting things right

this-game = This game
amend-deal = Change an earlier deal
misdeal = Misdeal
void-question = Call it a misdeal?
void-hint = Everything goes back to before this deal, and the same player deals again.
nothing-to-void = Nothing is entered for deal { $deal } yet, so there is nothing to take back. Gather the cards, and let { $dealer } deal again. It costs nothing extra.
recount = Recount the hands
cards-in-hand = Cards in hand
cards-in-all = { $n ->
        [one] { $n } card in all
       *[other] { $n } cards in all
    }
change-seats = Change players and seats
seating-hint = Clockwise round the table.
next-dealer = Next dealer
dealer-as-due = Whoever is due
deal-otherwise = Another dealer or other hands
who-deals = Who deals?
from = From
to = To
one-more-lap = One more lap
extend-question = Play one more lap?
deals-then-left = { $n ->
        [one] There will then be { $n } deal left.
       *[other] There will then be { $n } deals left.
    }
mid-lap = { $n ->
        [one] You are in the middle of a lap, with { $n } deal left of it.
       *[other] You are in the middle of a lap, with { $n } deals left of it.
    }
rest-and-lap = This lap and one more: { $n } deals
rest-of-lap = { $n ->
        [one] Only this lap: { $n } deal
       *[other] Only this lap: { $n } deals
    }
finish-game = Finish the game
finish-question = Finish the game now?
between-deals-hint = Changing seats and finishing wait until the deal is over.

## The table and the phone

this-table = This table
this-phone = This phone
read-aloud = Read the referee’s calls aloud
share = Invite phones or a TV
play-link = Play link
play-link-hint = Opens the whole table. Whoever has it can enter, change and delete. Bookmark it: it is the only way in.
play-game-hint = Enters and mends in this game, and in those that “Same again” starts from it. It opens nothing else at the table.
watch-link = Watch link
watch-link-hint = Shows all of the table’s games, standings and settlements, and changes nothing. Good for a TV.
watch-game-hint = Shows only this game, and those that “Same again” starts from it. It changes nothing.
qr-code = { $title } as a QR code
not-reachable = These links work only on the server’s own computer. To let phones in, start it with: kortbord --lan
replace-keys = Replace the links
replace-keys-question = Replace all the links?
replace-keys-unsure = The server does not answer. If the links were replaced, this phone gets the new ones when it does.
replace-keys-hint = The old links and bookmarks stop working at once, also those for one game. Every other phone needs a new link.
locked = This link opens no table. It may have been replaced, or the table deleted. Ask someone at the table for a new one.
history = History and names
column-games = Games
column-wins = Wins
column-deals = Deals
column-net-chips = Net chips
games = Games
no-games = No game has started yet.
older-games = Show older games
unlisted-game = { $number }. No longer in the list
older-game = An earlier game. Back to your game
delete = Delete for good
delete-game = Delete game { $number }
delete-game-hint = “{ $title }” can then never be brought back.
name = Name
rename-player = Rename a player
rename-question = A new name for { $player }
rename-hint = It changes in every game. A name that the table already has makes the two one player.
join-question = Are { $from } and { $to } the same player?
join-hint = They become { $to } in every game, also in a game that has both names. It can be taken back for 30 days.
join-names = Join them
rename-table = Name the table
export-table = Save the table as a file
delete-table = Delete the table
delete-table-hint = “{ $table }” and all its games can then never be brought back.
tables = Your tables
tables-hint = One for each circle of people. To join one, scan its QR code.
unnamed-table = Table with no name
watch-only = watch only
game-only = one game
game-only-hint = Your link opens only this game. For the rest of the table, ask for the table’s link.
game-only-gone = This link’s game has been deleted. Ask someone at the table for a new link.
open-now = open
forget = Forget
forget-table = Forget { $name }
forget-hint = The table stays on the server, but this phone will need its link again.
new-table = New table
import-table = Make a new table of it
operator-question = This server needs a key
operator-key = Operator’s key
operator-hint = Ask whoever runs it for the key that makes new tables.

## The rules

in-force = In this game

## The referee and the storage on the phone

offline-no-reload = No connection. Play on, but do not reload the page.
referee-coming = The referee is on its way to this phone.
referee-away = This phone has not got the whole game yet, and needs a connection first.
referee-failed = The referee on this phone failed, and nothing was changed. Try again, or reload the page.
unsaved = Not saved: this phone’s storage is full or off. Tap to save a file.
storage-off = This phone’s storage is full or off. Nothing will be kept once the page is closed.
may-be-cleared = Your games stay on this phone. A browser may clear them, so add this page to the home screen, or save a file now and then.
may-yet-be-cleared = Your games stay on this phone. The browser has not promised to keep them, so save a file now and then.
not-loaded = Kortbord could not be loaded. Nothing is lost: reload the page, with a network.
save-copy = Save a copy as a file
save-copy-hint = In case the browser clears your games
waiting-elsewhere = { $n ->
        [one] { $n } more entry waits on this phone. Show
       *[other] { $n } more entries wait on this phone. Show
    }
partial-history = The server is away, so this is only the games that this phone has.
exporting = Fetching the file…
export-held-hint = { $n ->
        [one] This is not the table. The file will have only the { $n } game in which entries wait to be sent, and can be added to the table later.
       *[other] This is not the table. The file will have only the { $n } games in which entries wait to be sent, and can be added to the table later.
    }
export-held = Save the unsent games as a file
export-held-name = unsent-games
export-away = The table can be saved as a file when the server is back. This phone does not hold all of its games.
not-an-export = This is not a Kortbord file, or it is damaged. Pick one that was made with “Save the table as a file”.
own-tables-hint = One for each circle of people. They are kept on this phone.
forget-waiting = { $n ->
        [one] { $n } entry has not reached the server, and will be lost.
       *[other] { $n } entries have not reached the server, and will be lost.
    }

## When the game has moved on

undecided = Entries in game { $number } wait for your decision. Show
meanwhile = Just entered there: { $entry }.
again-question = Enter it a second time?
just-entered = Another phone has just entered this result, as deal { $deal }.
next-deal = Next deal
compare-hint = This phone’s entries are safe. Choose what counts.
on-server = On the server
in-other-tab = Already entered
on-this-phone = On this phone
nothing-here = Nothing
taken-back = Undone: { $entry }
already-there = The same is already entered.
too-late = The game has moved past this. If it matters, change that deal under Standings afterwards.
late-entry = Deal { $deal } is over, so this changes that deal.
same-deal = Same deal
theirs-counts = Keep theirs
ours-counts = Use this one
another-deal = It was another deal
change = Change
after-saving = After saving
mend-first = Change or switch off what the referee refuses.
leave-out-question = { $n ->
        [one] Leave out { $n } entry?
       *[other] Leave out { $n } entries?
    }
leave-out-hint = What is left out cannot be brought back.
keep-apart = Keep as a separate game
keep-apart-question = Keep this phone’s game as a separate one?
keep-apart-hint = It becomes the table’s newest game, from deal 1. Both count in the standings until you delete one.
drop = Drop for good
drop-question = Drop this phone’s entries?
drop-hint = They are nowhere else, and cannot be brought back.
try-again = Try again
game-gone = This game has been deleted on the server.
server-behind = The server has lost entries that it once had, perhaps to an old backup.

## Dates, standings, settling up, and several games at once

settle-up = Settle up
season = Standings over time
season-hint = Tap a name for that player’s page.
period-game = This game
period-tonight = Tonight
period-week = This week
period-year = This year
period-all = All time
period-dates = Dates
period-games = Games
choose-games = Switch on the games that should count.
since = First day
until = Last day
day-example = 12 July
by-wins = By wins
by-chips = By net chips
text-copied = Copied. Paste it into a message.
text-not-copied = The text below is selected. Copy it from there.
win-rate = { $n ->
        [one] won: { $wins } of { $n } finished game
       *[other] won: { $wins } of { $n } finished games
    }
none-finished = No game is finished yet.
chips-over-time = Chips over time
against = Against
column-ahead = Ahead
column-level = Level
column-behind = Behind
guests = Guests, who are hidden
is-guest = Hide as a guest
guest-hint = A guest gets no place in the standings and is not offered for new games, but still settles up.
about = Date and note
played-on = Played on
today = Today
day-hint = Such as 12 July, or yesterday.
note = Note
counts = Counts in the standings and in settling up
left-out = left out
add-games = Add them to this table
open-file = Open a file of games
add-games-question = Add the file’s games to this table?
add-games-hint = The table is “{ $table }”. Games that it has already are not counted twice.
file-read = The file has been read
copies-differ = Which copy counts?
keep-file = The file’s
keep-table = This table’s
not-now = Not now
choose-game = Go to another game
choose-game-hint = This phone stays on the one that you choose.
none-running = No game is on just now.
all-games = Show all that are on
several-games = Several games are on. Choose yours
game-is-on = Go to the game that is on: { $players }
other-game = Another game than yours. Back to your game
undo-other-hint = This is not this phone’s own game. Others may be playing it.
to-table = The whole table
to-game = Only game { $number }
