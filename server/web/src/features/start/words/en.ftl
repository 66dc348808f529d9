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
