offline = No connection. Play on.
reconnecting = No connection. Trying again…
older-game = An earlier game. Back to your game
offline-no-reload = No connection. Play on, but do not reload.
unsaved = Not saved: this phone’s storage is full or off. Tap to save a file.
storage-off = This phone’s storage is full or off. Nothing will be kept once the page is closed.
waiting-elsewhere = Another table: { $unsent }
undecided = Entries in game { $number } wait for your decision
several-games = Several games are on. Choose yours
game-is-on = Go to the game that is on: { $players }
other-game = Another game than yours. Back to your game
left-in-deleted = A deleted game has entries that were never sent
counted-once = Another phone entered the same. It counts once.
bin = The bin
delete = Delete for good
after-saving = After saving
void-question = Call it a misdeal?
void-hint = Everything goes back to before this deal, and the same player deals again.
nothing-to-void = Nothing is entered for deal { $deal } yet, so there is nothing to take back. Gather the cards, and let { $dealer } deal again. It costs nothing extra.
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
finish-question = Finish the game now?
save-copy = Save a copy as a file
save-copy-hint = In case the browser clears your games
game-over = Game over
share-the-win = { $n } share the win
how-it-went = How it went
share-result = Share the result
nav-menu = Table
qr-code = { $title } as a QR code
share = Invite
television = Television
tv-other-table = Show another table on this TV
pairing-title = Show the game on this screen
pairing-hint = On a phone at the table, tap “{ $menu }”, then “{ $television }”, and type this code.
pairing-away = The server cannot be reached. A code is shown as soon as it is back.
nothing-to-undo = nothing yet
undo-old-question = Undo in game { $number }?
undo-old-hint = This game is over. An undo may change who won it.
deal-of = Deal { $deal } of { $total }
this-game = This game
between-deals-hint = Changing seats and finishing wait until the deal is over.
next-deal = Next deal
undo-other-hint = This is not this phone’s own game. Others may be playing it.
is-starter = starts
say = Say it in words
period-tonight = Tonight
settlements = Earlier settlements
households = Households
nav-sheet = Sheet
overrule-question = Enter it in spite of this?
after-deal = After deal { $deal }
welcome = You hold the cards. It keeps the score.
same-again = Same again
again-options = Options
carry-star = { $n ->
        [one] Keep the { $n } chip that is left on the star
       *[other] Keep the { $n } chips that are left on the star
    }
next-deals-first = Let { $player } deal first
who-plays = Who is playing?
who-plays-hint = Clockwise round the table, the dealer first
new-name = New name
known-names = Earlier names
add = Add
already-listed = { $player } is already listed. If that is someone else, add an initial.
move-up = Move { $player } up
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
new-name-example = Names: Anna, Bo, Cia
rearrange = Change the seats
two-or-more = Add at least two players.
first-game = Start a game
no-game-here = No game here
coming-game = It shows here as soon as someone starts one.
coming-sheet = Every deal gets a row here, with a column for each player.
coming-season = Here you will see who leads over time, who owes whom, and your earlier games.
export-table = Save the table as a file
unnamed-table = Table with no name
operator-question = This server needs a key
operator-key = Operator’s key
operator-hint = Ask whoever runs it for the key that makes new tables.
export-held-hint = { $n ->
        [one] This is not the table. The file will have only the { $n } game in which entries wait to be sent, and can be added to the table later.
       *[other] This is not the table. The file will have only the { $n } games in which entries wait to be sent, and can be added to the table later.
    }
export-held = Save the unsent games as a file
export-held-name = unsent-games
chips = Chips
full-komet = Card by card
brief-komet = Show the star
new-deal-question = Is this a new deal?
star = The star
star-hint = When a star card is played, tap it.
on-star = On the star
who-took = Who took the { $card }?
taken-by = It is entered for { $player }. If that is wrong, tap who played it.
after-comet = After the comet, nobody takes a stake. If this card was played before it, tap who played it.
mend-at-end = This follows from the cards that were entered one by one. Undo back to the wrong card, or put it right under End of the deal.
comet-call = Komet!
comet-down = Played
comet-question = Was the comet entered by mistake?
comet-not-played = It is not played
who-holds-comet = Who holds the comet?
who-played-card = Who played the { $card }?
wrong-card = Is a card entered wrongly?
leads = { $player } leads.
end-of = End of deal { $deal }
comet = Comet
nobody = Nobody
move-chips = Move chips
column-deals-won = Deals won
column-with-star = With the star
column-caught-with-comet = Held comet
the-due-card = next card
who-played = Who played?
lead-hint = Tap the card, then who played it.
nobody-has-it = Nobody has it
another-card = It was another card
which-card = Which card was it?
sequence-follows = The rest of its sequence changes with it.
tap-wrong-card = Tap the card that is wrong
points = Points
enter-points = Enter points
minus = Minus
last-deals = The last deals
deal-column = Deal
plus = Plus
adjustment = Bonus or penalty
change-rules = Put the rules right
old-sheet = An old sheet
full-svarteper = Follow every pair
brief-svarteper = Just the loser
who-lost = Who was left with Svarteper?
lost-question = Was { $player } left with Svarteper?
loser-hint = Play the deal, then tap who lost it.
is-pair = Is this a pair?
check-hint = Tap two cards.
a-pair = A pair!
no-pair = No pair
who-laid = Who laid this pair?
who-laid-picture = Who laid “{ $name }”?
pairs-down = The pairs on the table
pair-number = Pair { $n }
pairs-come-here = The pairs come here as they are laid.
pair-hint = Tap two cards, then who lays them.
picture-hint = Tap whoever lays a pair.
picture-name = The picture’s name, if you like
pairs-left = { $n ->
        [one] pair left
       *[other] pairs left
    }
draws-from = { $drawer } draws from { $offerer }
first-draw = First draw
next-draw = Next draw
other-draw = Another draw
odd-card = Svarteper is
odd-cards = Svarteper is the last of
nav-table = Play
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
unreachable = The server does not answer. Check the network and try again.
waiting = { $n ->
        [0] Not sent yet
        [one] { $n } deal not sent yet
       *[other] { $n } deals not sent yet
    }
foretold = If you go ahead: { $calls }
verdict = The referee’s verdict
not-done = That did not work
not-recorded = Not recorded
overtaken = Another phone was first
deal-overtaken = The game has moved on from deal { $deal }, so nothing was entered here.
overrule = We are sure: enter it anyway
enter-anyway = Enter this too
undo = Undo
redo = Redo
new-game = New game
remove = Remove { $player }
deal = Deal { $deal }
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
standings = Standings
deals-done = { $n ->
        [one] { $n } deal played
       *[other] { $n } deals played
    }
has-left = has left
dealt = { $dealer } dealt.
spreadsheet = For a spreadsheet
csv-comma = CSV with commas
csv-semicolon = CSV for Nordic Excel
misdeal = Misdeal
recount = Recount the hands
change-seats = Change players and seats
deal-otherwise = Another dealer or other hands
one-more-lap = One more lap
finish-game = Finish the game
locked = This link opens no table. It may have been replaced, or the table deleted. Ask someone at the table for a new one.
history = History
column-games = Games
column-wins = Wins
column-deals = Deals
column-net-chips = Net chips
games = Games
no-games = No game yet
name = Name
tables = Your tables
game-only-gone = This link’s game has been deleted. Ask someone at the table for a new link.
referee-coming = The referee is on its way to this phone.
referee-away = This phone has not got the whole game yet, and needs a connection first.
referee-failed = The referee on this phone failed, and nothing was changed. Try again, or reload the page.
may-be-cleared = Your games stay on this phone. A browser may clear them, so add this page to the home screen, or save a file now and then.
may-yet-be-cleared = Your games stay on this phone. The browser has not promised to keep them, so save a file now and then.
not-loaded = Kortbord could not be loaded. Nothing is lost: reload the page, with a network.
not-an-export = This is not a Kortbord file, or it is damaged. Pick one that was made with “Save the table as a file”.
meanwhile = Just entered there: { $entry }.
again-question = Enter it a second time?
just-entered = Another phone has just entered this result, as deal { $deal }.
change = Change
server-behind = The server has lost entries that it once had, perhaps to an old backup.
settle-up = Settle up
season = Standings over time
about = Date and note
played-on = Played on
today = Today
yesterday = Yesterday
recent-days = Recent days
note = Note
counts = Counts in the standings and in settling up
left-out = left out
nav-season = Season
rules = Rules
in-the-lead = in the lead
is-dealer = deals
