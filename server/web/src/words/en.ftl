## Everywhere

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

## Waiting, refusals and undo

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

## Starting a game

new-game = New game
remove = Remove { $player }

## At the table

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

## The sheet

standings = Standings
deals-done = { $n ->
        [one] { $n } deal played
       *[other] { $n } deals played
    }
has-left = has left
chart = The scores, deal by deal. The sheet below has the figures.
dealt = { $dealer } dealt.
spreadsheet = For a spreadsheet
csv-comma = CSV with commas
csv-semicolon = CSV for Nordic Excel

## Putting things right

misdeal = Misdeal
recount = Recount the hands
change-seats = Change players and seats
deal-otherwise = Another dealer or other hands
from = From
one-more-lap = One more lap
finish-game = Finish the game

## The table and the phone

locked = This link opens no table. It may have been replaced, or the table deleted. Ask someone at the table for a new one.
history = History
column-games = Games
column-wins = Wins
column-deals = Deals
column-net-chips = Net chips
games = Games
no-games = No game yet
older-games = Show older games
name = Name
tables = Your tables
game-only-gone = This link’s game has been deleted. Ask someone at the table for a new link.
open-now = open

## The referee and the storage on the phone

referee-coming = The referee is on its way to this phone.
referee-away = This phone has not got the whole game yet, and needs a connection first.
referee-failed = The referee on this phone failed, and nothing was changed. Try again, or reload the page.
may-be-cleared = Your games stay on this phone. A browser may clear them, so add this page to the home screen, or save a file now and then.
may-yet-be-cleared = Your games stay on this phone. The browser has not promised to keep them, so save a file now and then.
not-loaded = Kortbord could not be loaded. Nothing is lost: reload the page, with a network.
partial-history = The server is away, so this is only the games that this phone has.
not-an-export = This is not a Kortbord file, or it is damaged. Pick one that was made with “Save the table as a file”.

## When the game has moved on

meanwhile = Just entered there: { $entry }.
again-question = Enter it a second time?
just-entered = Another phone has just entered this result, as deal { $deal }.
change = Change
drop = Drop for good
drop-question = Drop this phone’s entries?
drop-hint = They are nowhere else, and cannot be brought back.
game-gone = This game has been deleted on the server.
server-behind = The server has lost entries that it once had, perhaps to an old backup.

## Dates, standings, settling up, and several games at once

settle-up = Settle up
season = Standings over time
text-copied = Copied. Paste it into a message.
text-not-copied = The text below is selected. Copy it from there.
about = Date and note
played-on = Played on
today = Today
yesterday = Yesterday
recent-days = Recent days
note = Note
counts = Counts in the standings and in settling up
left-out = left out
choose-game = Go to another game
nav-season = Season
rules = Rules
in-the-lead = in the lead
is-dealer = deals
