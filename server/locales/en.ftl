### What the service says in English.

## Cards, and lists

list = { $most } and { $last }
card = the { $rank ->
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
joker = the joker
picture-pair = the pair “{ $name }”
any-pair = a pair
is-a-pair = Yes, that can be laid down: { $pair }.

## What comes next

next-deal = Deal { $deal }{ $total ->
        [0] { "" }
       *[other] { " " }of { $total }
    }: { $player } deals.
next-due = Who has { $card }?
next-lead = { $player } leads.
next-comet-holder = Who holds the comet?
next-highlights = Claim each stake as it is taken, and count the cards when someone is out.
next-tally = The stakes are closed. Count the cards when someone is out.
next-draw = { $player } draws from { $from }.
next-pairs = { $pairs ->
        [0] Who was left with Svarteper?
        [one] One pair is left to lay down.
       *[other] { $pairs } pairs are left to lay down.
    }
game-over = The game is over: { $players } { $count ->
        [one] wins
       *[other] share the win
    }.

## Payments, and the sheet

pay-dealing = { $player } deals and pays { $chips } onto the star.
pay-stake = { $player } takes { $chips } { $chips ->
        [one] chip
       *[other] chips
    } on { $card }.
pay-cards = { $from } pays { $to } { $chips }, for { $cards } { $cards ->
        [one] card
       *[other] cards
    } left.
pay-doubled = { $from } pays { $to } { $cards } × 2 = { $chips }, with the comet.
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
csv-deal = Deal
csv-dealer = Dealer
csv-star = Star
csv-change = Change for { $player }
csv-marks = Marks
csv-why = What happened
csv-amended = Amended.
csv-overruled = Overruled.

## Entries, as short phrases

did-deal = { $player } dealt
did-play = { $player } played { $card }
did-stop = the stop
did-claim = { $player } took { $card }
did-comet = the comet fell
did-hold-comet = { $player } held the comet
did-go-out = { $player } went out
did-lose = { $player } was left with Svarteper
did-pair = { $player } laid down { $pair }
did-draw = { $player } drew from { $from }
did-amend = the amendment of deal { $deal }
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
did-with-deal = { $what }, and the dealing
did-with-more = { $what }, and { $count } { $count ->
        [one] entry
       *[other] entries
    } before that

## Calls

call-dealt = Deal { $deal }: { $player } deals{ $chips ->
        [0] { "" }
       *[other] { " " }and pays { $chips }
    }.
call-dealt-twice = { $player } has already dealt in this lap.
call-stop = Stop! { $player } leads.
call-comet = Komet! The stakes are closed.
call-comet-by = { $player }, say “komet”! The stakes are closed.
call-stake-closed = The comet has fallen, so the stake on { $card } stays.
call-stake-returned = { $player } gives back the { $chips } from { $card }.
call-player-out = { $player } is out of cards.
call-drew = { $player } drew from { $from }.
call-paired = { $player } lays down { $pair }.
call-late-pair = { $player } could have laid that pair down earlier.
call-missed-pair = { $player } must be holding a pair. Have another look!
call-overruled = The table overrules the referee.
call-deal-over = Deal { $deal } is over: { $outcome }.
call-amended = Deal { $deal } is amended{ $count ->
        [0] , and no score changes
       *[other] { ": " }{ $changes }
    }.
call-voided = A misdeal. All is as before, and { $player } deals again.
call-recounted = The hands are recounted.
call-extended = The game now has { $laps } { $laps ->
        [one] lap
       *[other] laps
    }.
call-undone = Taken back: { $what }.
call-uneven-finish = Not everyone has dealt equally often. { $count ->
        [0] No full lap was played.
       *[other] After the last full lap, { $players } led.
    }
call-renamed = { $from } is now called { $to }.

## The referee's refusals

can-overrule = { $why } If the table is sure, overrule.
no-undo-in-batch = A batch cannot hold an undo. Send the undo by itself.
no-player-count = A game needs { $least } to { $most } players, not { $count }.
no-bad-name = “{ $text }” will not do as a name. Use 1 to { $most } characters, on one line.
no-name-twice = { $text } is listed twice. Give each player a name of their own.
no-name-taken = Someone else in one of those games is called { $text }. Choose another name.
no-too-many-names = One game has room for { $most } names. Start a new game for the newcomers.
no-too-many-laps = A game can have at most { $most } laps. Add fewer, or start a new game.
no-foreign-rule = This game has no rule { $rule }, so leave it out. Besides laps it has { $rules }.
no-stake-rule = “{ $text }” is not a star card, or is named twice. Set stakes for AD, KD, QD, JD and 10D.
no-removed = “{ $text }” cannot be taken out of the deck. Name one of its 52 cards, such as JC.
no-deck-too-small = { $cards } cards are not enough for { $count } players. Play with more pairs.
no-this-is-komet = That belongs to another game, and this one is Komet. End a deal with a tally of the cards left.
no-this-is-svarteper = That belongs to another game, and this one is Svarteper. End a deal by naming the loser.
no-draws-not-tracked = This game does not follow the draws. Enter the pairs, or just the loser.
no-game-over = The game is over. Extend it by a lap, or start a new one.
no-deal-not-open = No deal is open. Deal first.
no-deal-open = A deal is open. Enter how it ended first, or void it as a misdeal.
no-awaits-comet-holder = A hand is empty, so the play is over. Say who holds the comet.
no-awaits-loser = Every pair is down. Say who was left with Svarteper.
no-nobody-is-out = Nobody has gone out yet. Name the comet's holder with the tally at the end of the deal.
no-told-by-highlights = This deal is no longer followed card by card. Claim the stakes, and end it with a tally.
no-hands-unknown = The hands are not counted in this deal, so there is nothing to recount. Play on, and enter how it ends.
no-unknown-player = “{ $text }” is not seated here. Choose among { $players }.
no-not-a-card = “{ $text }” is not a card. Write it like 7H, ♥7 or “seven of hearts”.
no-not-in-deck = This game is played without { $card }. Look at the card again.
no-bad-picture = “{ $text }” will not do as a picture's name. Use 1 to { $most } characters, or no names at all.
no-card-on-table = Someone has already put down { $card }. Look at the card again, or undo if that entry was wrong.
no-picture-on-table = The pair “{ $text }” is already down. Name another picture, or undo if that entry was wrong.
no-not-your-lead = { $player } leads now. Enter that lead, or undo if the last card went to the wrong player.
no-must-follow = The next card must be { $card }. If it does not turn up, overrule with a stop.
no-card-needed = No card is due, since { $player } leads. Say which card it is.
no-still-due = That is no stop: someone still holds { $card }. Have another look.
no-nothing-played = No card has been played, so there is no stop. { $player } leads.
no-not-two-cards = A pair is two cards. Name both.
no-same-card-twice = That is { $card } twice. Name its partner too.
no-pair-by-rank = That is no pair: { $first } and { $second }. A pair has the same rank.
no-pair-by-colour = That is no pair: { $first } and { $second }. A pair has the same rank, and is both red or both black.
no-pictures-differ = “{ $first }” and “{ $second }” are no pair. A pair is the same picture twice.
no-not-your-draw = Next, { $player } draws from { $from }.
no-draw-needs-both-sides = To overrule a draw, name two different players: who draws, and from whom.
no-too-few-for-a-pair = { $player } has { $count ->
        [0] no cards
       *[other] only one card
    }, and cannot lay down a pair. Enter the missing draw, or recount the hands.
no-nobody-to-draw-from = Only one player has cards, so nobody can draw. Lay down the last pairs, or name the loser.
no-empty-offerer = { $player } has no cards to draw from. Name someone else, or recount the hands.
no-empty-loser = { $player } has no cards, and cannot be left with Svarteper.
no-count-missing = The count is missing for { $players }. Give everyone's number of cards.
no-counted-twice = { $player } is counted twice. Give one number for each player.
no-empty-hand = { $player } must have at least one card: only the one who goes out has none.
no-wrong-total = Those hands add up to { $count }, but there are { $cards } cards to hold. Count again.
no-winner-has-cards = { $player } went out, and so has no cards left. Leave the winner out of the counts.
no-too-many-cards = { $player } can hold at most { $count } { $count ->
        [one] card
       *[other] cards
    }. Count again.
no-more-than-the-deck = That makes { $count } cards, and at most { $most } can be left. Count again.
no-other-winner = By the cards entered, it was { $player } who went out.
no-other-count = By the cards entered, { $player } has { $count } { $count ->
        [one] card
       *[other] cards
    } left. Count again.
no-transfer-to-self = { $player } is on both sides of the transfer. Name two different players.
no-winner-holds-comet = { $player } went out, and cannot hold the comet. Name who does.
no-comet-was-played = The comet was played in this deal, so nobody holds it. Leave the holder out.
no-comet-holder-needed = The comet was never played, so someone holds it. Say who.
no-not-a-star-card = There is no stake on { $card }. The star cards are the ace, king, queen, jack and 10 of diamonds.
no-stake-named-twice = Two players are named for { $card }. Name only the one who played it.
no-stake-taken = { $player } has already taken the stake on { $card }.
no-stakes-closed = The comet has fallen, so the stake on { $card } stays. If that card came first, undo and enter them in order.
no-too-many-stakes = { $player } has played { $count ->
        [0] no more cards
        [one] only one more card
       *[other] only { $count } more cards
    }, too few for those stakes. Check the count and the takers.
no-card-to-claim = { $player } has no card left to play. End the deal with a tally.
no-nothing-to-undo = There is nothing to undo: the game is at its start.
no-unknown-deal = There is no finished deal { $deal }. { $count ->
        [0] None has been finished yet.
        [one] Only deal 1 is finished.
       *[other] Choose one from 1 to { $count }.
    }

## Requests that never reach the referee

bad-request = The request cannot be read. See /docs for its form.
bad-encoding = Line { $line } is not text, or mixes two encodings. Save it as plain text in UTF-8.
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
        [flag] true or false
        [list] a list in square brackets
        [time] a time from 1970 on, written like 2026-01-31T19:30:00Z
        [text] text in quotes
       *[object] an object in curly brackets
    }.
bad-range = { $field } must be from { $least } to { $most }.
bad-text = { $field } must be one line of at most { $most } characters.
bad-idempotency-key = An Idempotency-Key must have 1 to { $most } characters.
bad-if-match = If-Match must hold the game's seq in quotes, such as "17".
bad-export = This is not a table exported from Kortbord: it lacks "format": "kortbord-table" or its "version". Choose the exported file.
bad-export-version = This export has version { $version }, from a newer Kortbord. Upgrade the server to import it.
in-import = Nothing was imported, since game { $game } of the file fails at { $entry ->
        [0] its start
       *[other] entry { $entry }
    }. { $why }
unauthorized = No table has that key, or none was sent. Ask someone at the table for its link.
operator-key-needed = On this server, making or importing a table needs the operator's key. Ask whoever runs it.
watch-only = This key can only watch. Ask someone at the table for the play link.
not-found = There is no such thing here, or it belongs to another table. Check the address and the key.
stranger = Nobody called “{ $text }” has played at this table. Check the spelling.
method-not-allowed = This address does not take that method. See /docs for those that it does.
body-stalled = The request stopped arriving, and nothing was recorded. Send it again.
key-reused = That Idempotency-Key was used for another request. Use a new key for each new request.
stale = The game has moved on, so this was not recorded. Look at it, and enter this again if it is still missing.
stale-after = The game has moved on (latest: { $what }), so this was not recorded. Enter it again if it is still missing.
limit-body = A request may be at most { $most } MiB. Send less at a time.
limit-import = An import may be at most { $most } MiB, and no export is larger. Choose the file as it was exported.
limit-batch = A batch may hold at most { $most } events, and at most { $resums } that amend a deal or finish the game. Split it.
limit-entries = A game holds at most { $most } entries. Finish this one, and start a new game.
limit-games = A table holds at most { $most } games. Make a new table, or delete old games.
limit-table = This table is full. Make a new table, or export this one and delete old games.
too-many-tables = Too many new tables from this address. Try again in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
too-many-streams = Too many are watching at once. Close a tab or a screen, and try again.
storage-failed = The server cannot save just now; its disk may be full. Earlier entries are safe. Once it has room, check whether this one is there before you enter it again.
