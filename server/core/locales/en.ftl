### What the service says in English.

## Cards, and lists

list = { $most } and { $last }
card = the { card-name }
card-name = { $rank ->
        [A] ace
        [K] king
        [Q] queen
        [J] jack
       *[other] { $rank }
    } of { $suit ->
        [S] spades
        [H] hearts
        [D] diamonds
       *[other] clubs
    }
# A star card, whose suit goes without saying.
star-rank = { $rank ->
        [A] the ace
        [K] the king
        [Q] the queen
        [J] the jack
       *[other] the 10
    }
joker-name = joker
joker = the joker

## What comes next

next-deal = Deal { $deal }{ $total ->
        [0] { "" }
       *[other] { " " }of { $total }
    }: { $player } deals.
game-over = The game is over: { $players } { $count ->
        [one] wins
       *[other] share the win
    }.
game-over-unplayed = The game is over. Nobody wins, since nobody at the table has played a deal.

## Payments, and the sheet

pay-transfer = { $from } gives { $to } { $chips } { $chips ->
        [one] chip
       *[other] chips
    }.
pay-transfer-for = { $from } gives { $to } { $chips } { $chips ->
        [one] chip
       *[other] chips
    } ({ $reason }).
line-open = The deal is being played.
line-seating = Now seated: { $players }.
line-start = { $player } starts at { $score }.
title-lowest-wins = { $title }, lowest wins
title-highest-wins = { $title }, highest wins
csv-deal = Deal
csv-dealer = Dealer
csv-star = Star
csv-change = Change for { $player }
csv-marks = Marks
csv-why = What happened
csv-amended = Changed.
csv-inserted = Added later.
csv-restated = Other dealer or players.
csv-struck = Crossed out.
csv-overruled = Entered anyway.

## Entries, as short phrases

did-deal = { $player } dealt
did-amend = the change to deal { $deal }
did-transfer = { $from } gave { $to } { $chips }
did-recount = the recount
did-seating = the new seating
did-extend = { $laps } more { $laps ->
        [one] lap
       *[other] laps
    }
did-void = the misdeal
did-finish = the end of the game
did-undo = an entry was taken back
did-redo = an entry was brought back
did-strike = crossing out deal { $deal }
did-insert = adding deal { $deal }
did-put-back = putting back deal { $deal }
did-restate = the dealer or players of deal { $deal }
did-join = { $from } became { $to }
did-unjoin = { $from } and { $to } became two players again
did-result = the result of deal { $deal }
did-overrule = { $what } (entered anyway)
did-name-dealer = { $player } deals
did-start = { $player } starts at { $score }
did-rotate = the deal went round the table
did-keep-dealers = later dealers as recorded
did-make-up-turns = skipped turns are made up
did-with-more = { $what }, and { $count } more

## Events that are not yet accepted

entry-deal = { $dealer } deals
entry-due-deal = A new deal
entry-undo = Undo
entry-void = A misdeal
entry-finish = The game ends
entry-extend = One more lap
entry-recount = A recount
entry-seating = New seats: { $players }
entry-redo = Redo
entry-strike = The deal is crossed out
entry-insert = A forgotten deal is added before this one
entry-put-back = A crossed-out deal is put back before this one
entry-restate = The deal gets another dealer or other players
entry-join = { $from } and { $to } become one player
entry-unjoin = { $from } and { $to } become two players again
entry-amend = Changed: { $entry }

## Calls

call-dealt = Deal { $deal }: { $player } deals{ $chips ->
        [0] { "" }
       *[other] { " " }and pays { $chips }
    }.
call-dealt-twice = { $player } has already dealt in this lap.
call-player-out = { $player } is out of cards.
call-repeated-transfer = The same transfer has already been entered since the last deal.
call-same-as-deal = That is the same result as deal { $deal }. Was it entered twice?
call-overruled = Entered anyway, though the referee objects.
call-deal-over = Deal { $deal } is over: { $outcome }.
call-amended = Deal { $deal } is changed
call-struck = Deal { $deal } is crossed out
call-inserted = Deal { $deal } is added
call-put-back = Deal { $deal } is put back
call-restated = Deal { $deal } has another dealer or other players
call-corrected = { $what }{ $count ->
        [0] , and no score changes
       *[other] { ": " }{ $changes }
    }.
call-voided = A misdeal. All is as before, and { $player } deals again.
call-recounted = The hands are recounted.
call-extended = The game now has { $laps } { $laps ->
        [one] lap
       *[other] laps
    }.
call-reopened = The game is no longer over{ $count ->
        [0] { "." }
        [one] , and has 1 deal left.
       *[other] , and has { $count } deals left.
    }
call-resized = The game now has { $to } deals in all, and not { $from }.
call-end-score-dropped = The game no longer ends at { $score }, but when its laps are played.
call-undone = Taken back: { $what }.
call-redone = Brought back: { $what }.
call-uneven-finish = Not everyone has dealt equally often. { $count ->
        [0] No full lap was played.
       *[other] After the last full lap, { $players } led.
    }
call-renamed = { $from } is now called { $to }.
call-unjoined = { $from } and { $to } are two players again.

## The referee's refusals

can-overrule = { $why } If you are sure, enter it anyway.
no-out-of-range = “{ $label }” must be from { $least } to { $most }.
no-bad-reason = The reason must be one line of at most { $most } characters.
no-undo-in-batch = A batch cannot hold an undo, a redo, a join or an unjoin. Send it by itself.
no-player-count = A game needs { $least } to { $most } players, not { $count }.
no-bad-name = “{ $text }” will not do as a name. Use 1 to { $most } characters that can be seen, on one line.
no-name-twice = { $text } is listed twice. Give each player a name of their own.
no-sat-together = { $players } have sat at the table together, so they are two players. Choose another name.
no-not-joined = Those two names are not joined in this game. Give the old name first, and then the one that stayed.
no-joined-since = Since then, { $from } and { $to } have been made one player. Take that back first.
no-too-many-names = One game has room for { $most } names. Start a new game for the newcomers.
no-too-many-laps = A game can have at most { $most } laps. Add fewer, or start a new game.
no-foreign-rule = This game has no rule { $rule }, so leave it out. Besides laps it has { $rules }.
no-deck-too-small = { $cards } cards are not enough for { $count } players. Play with more pairs.
no-game-over = The game is over. Extend it by a lap, or start a new one.
no-deal-not-open = No deal is being played. Deal first.
no-deal-open = A deal is being played. Enter how it ended first, or call it a misdeal.
no-hands-unknown = The hands are not counted in this deal. Play on, and enter how it ends.
no-unknown-player = “{ $text }” is not seated here. Choose among { $players }.
no-not-a-card = “{ $text }” is not a card. Write it like 7H, ♥7 or “seven of hearts”.
no-not-in-deck = This game is played without { $card }. Look at the card again.
no-card-on-table = Someone has already put down { $card }. Look at the card again, or undo if that entry was wrong.
no-count-missing = The count is missing for { $players }. Give everyone's number of cards.
no-counted-twice = { $player } is counted twice. Give one number for each player.
no-empty-hand = { $player } must have at least one card: only the one who goes out has none.
no-wrong-total = Those hands add up to { $count }, but there are { $cards } cards to hold. Count again.
no-transfer-to-self = { $player } is on both sides of the transfer. Name two different players.
no-nothing-to-undo = There is nothing to undo: the game is at its start.
no-nothing-to-redo = There is nothing to redo: that works only straight after an undo. Enter it again instead.
no-no-place-before = The forgotten deal cannot be number { $deal }. Choose from 1 to { $last }.
no-not-struck = No such deal is crossed out before deal { $deal }. It may be back already: look at the sheet.
no-struck-with-both = Two who sat in that deal have since become one player, { $player }. Make them two again first, or add the deal anew.
no-not-a-result = The result must be the entry that closes a deal, such as a tally, without amends.
no-result-needed = With other players, deal { $deal } needs a new result. Say how it ended.
no-too-many-mends = No more deals can be crossed out, added or reseated in this game. Change a result instead, or start a new game.
no-unknown-deal = There is no finished deal { $deal }. { $count ->
        [0] None has been finished yet.
        [one] Only deal 1 is finished.
       *[other] Choose one from 1 to { $count }.
    }

## For forms and lists

label-chips = Chips
flag-on = Yes
flag-off = No
wish-range = { $label }: choose a whole number from { $least } to { $most }.
rule-laps = Laps
rule-laps-unset = No set length

## Lines of text

say-example = { $why } A line that works: “{ $example }”
say-offer = { $why } Did you mean “{ $line }”?
say-not-a-player = Nobody here is called “{ $word }”.
say-readings = { $why } Write one of these: { $lines }.
say-quoted = “{ $text }”
say-empty = The line is empty.
say-unknown = “{ $word }” is not a player, a card or a word that the referee knows.
say-misspelt = “{ $word }” is not understood. Did you mean “{ $meant }”?
say-out-of-place = “{ $word }” is not understood in that place.
say-negation = “{ $word }” tells what did not happen. Say only what did.
say-question = “{ $word }” makes it a question. Say only what happened.
say-condition = “{ $word }” leaves it in doubt. Say only what happened.
say-two-ways = That can be read in more than one way.
say-one-number = “{ $word }” may be one number, and only whole numbers in plain digits count. Put a space between two numbers, and nothing inside one.
say-sum = “{ $word }” looks like a sum. Give its result as one number.
say-blank = Something is missing between two commas. Write 0 for nothing.
say-shorthand = That is shorthand, which is not read as a sentence. Say it with names and verbs, or type it with no full stop.
say-exclamation = “{ $word }” is an everyday word. If you mean { $player }, type more of the name.
say-other-deal = This is deal { $deal }, and not deal { $word }. To change an earlier one, start the line with “amend deal” and its number.
say-by-whom = Say which player it was.
say-amend-what = After the deal’s number, say what its result should be.
say-overrule-what = Only a stop, a draw or a deal’s result can be entered anyway. Say it in full, with its verb.
say-one-at-a-time = That is more than can be entered at once. Say one thing at a time.
say-too-long = A sentence or a command may have at most { $most } words. Say it in parts.
say-no-entry = “{ $word }” is a command of kort’s, and enters nothing in a game.
say-already-counted = Deal { $deal } is already counted. To start the next, say “deal” first. To change this one, start the line with “amend deal { $deal }”.
say-choice = “{ $word }” is not one of { $choices }.
say-value = “{ $word }” { $sort ->
    [deal] is not the number of a deal
    [nothing] cannot stand after that option
   *[word] is not a whole number
}.
say-missing = “{ $word }” also needs { $sort ->
    [deal] the number of a deal
    [number] a number
    [counts] a number for each player
    [players] the players’ names
    [result] how the deal ended
    [card] a card
    [name] a player’s name
   *[word] a word after it
}.
say-other-game = “{ $word }” belongs to another game.
say-twice = { $word } is given twice.
say-join-needs-two = Name both spellings, like “join Sia Cia”. A table’s link can only be joined from the shell.
say-a-deal = next deal
say-an-undo = undo
say-a-redo = redo
say-a-misdeal = misdeal
say-a-finish = end the game
say-a-strike = cross out deal { $deal }
say-an-amendment = Amend deal { $deal }: { $result }
say-too-little = That does not say what to enter.
say-corrects-what = It is not plain what that corrects. Say it again, as it should be.
say-who-are-the-rest = It is not plain who the others are. Say each by name.
answer-score = { $player } has { $amount }, and is in place { $place }.
answer-leader = { $players } { $count ->
    [one] is
   *[other] are
} ahead with { $amount }.
answer-no-leader = Nobody is ahead yet.
answer-dealer = { $player } is the dealer in deal { $deal }.
answer-deals-left = { $count ->
    [one] This is the last deal of { $total }.
   *[other] { $count } deals of { $total } are left, counting deal { $deal }.
}
answer-no-length = The game has no set number of deals. This is deal { $deal }.
say-open-quote = A quotation mark is never closed: { $word }
say-control-code = The line holds a control code, such as a terminal’s colour code. Take it out, or type the line again.
say-which-player = “{ $word }” fits more than one player: { $choices }. Type more of the name.
say-name-or-card = “{ $word }” could be { $player } or a card. Type more of the name, or spell the card another way.
say-counts-in-order = Give one number each for { $players }, in that order. You gave { $count }.
say-counts-by-name = On a line with --and, write every count with its name in full, like Anna=3.
say-and-joins-entries = --and needs an entry on each side, like “deal --and claim Cia A”.
say-players-with-commas = Name two players or more. Put commas and no spaces between them, like --players Anna,Bo,Cia.
say-insert-what = After the deal’s number, say how it ended, as you would end a deal.
say-put-back-which = Several deals are crossed out there. After the number, say how the one that you mean ended.
say-restate-what = Say what was different in that deal: --dealer, --players or its result.
say-not-a-count = “{ $word }” is not a number of cards. Write it like Anna=3.
limit-line = A line may have at most { $most } characters. Send less at a time.
foreign-origin = A page at { $origin } may not make tables here. Open Kortbord’s own page. Or whoever runs the server can name that address with --allow-origin, or with --public-url if it is the server’s own.
