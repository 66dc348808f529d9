### Komet in English.

## What comes next

next-due = Who has { $card }?
next-lead = { $player } leads.
next-comet-holder = Who holds the comet?
next-highlights = Claim each stake as it is taken, and count the cards when someone is out.
next-tally = The stakes are closed. Count the cards when someone is out.

## Payments

pay-dealing = { $chips ->
        [0] { $player } deals, and has nothing to pay onto the star.
       *[other] { $player } deals and pays { $chips } onto the star.
    }
pay-stake = { $player } takes { $chips } { $chips ->
        [one] chip
       *[other] chips
    } on { $card }.
pay-cards = { $from } pays { $to } { $chips }, for { $cards } { $cards ->
        [one] card
       *[other] cards
    } left.
pay-doubled = { $from } pays { $to } { $cards } × 2 = { $chips }, with the comet.

## Entries, as short phrases

did-play = { $player } played { $card }
did-reassign = giving { $card } to { $player }
did-replace = changing { $card } to { $really }
did-stop = the stop
did-claim = { $player } took { $card }
did-comet = the comet fell
did-hold-comet = { $player } held the comet
did-go-out = { $player } went out
did-keep = { $player } { $cards }
did-keep-comet = { $player } { $cards } with the comet
did-claim-before-comet = { $player } took { $card } before the comet
did-withdraw = taking back { $card }
did-withdraw-comet = taking back the comet

## Events that are not yet accepted

entry-due-card = next card
entry-play = { $player } plays the { $card }
entry-reassign = It was { $player } who played the { $card }
entry-replace = It was the { $really }, not the { $card }
entry-stop = Stop
entry-claim = { $player } takes the stake on the { $card }
entry-withdraw = Taken back: the { $card }
entry-comet-played = The comet is played
entry-comet-held = { $player } holds the comet
entry-tally = { $winner } goes out
entry-transfer = { $from } pays { $to } { $chips }

## Calls

call-stop = Stop! { $player } leads.
call-comet = Komet!
call-comet-by = { $player }, say “komet”!
call-stakes-closed = The stakes are closed.
call-reassigned = It was { $player }, not { $from }, who played { $cards }.
call-replaced = It was { $really }, not { $card }.
call-sequence = The sequence ran from { $first } to { $last }.
call-moved-down = { $player } did not play { $card }. The rest of the sequence moves down a card.
call-stake-closed = The comet has fallen, so the stake on { $card } stays.
call-stake-returned = { $player } gives back the { $chips } from { $card }.
call-withdrawn = Nobody has played { $card }.
call-withdrawn-comet = The comet has not fallen.

## The referee's refusals

no-stake-rule = “{ $text }” is not a star card, or is named twice. Set stakes for the ace, king, queen, jack and 10 of diamonds.
no-this-is-komet = That belongs to another game, and this one is Komet. End a deal by counting the cards left.
no-awaits-comet-holder = A hand is empty, so the play is over. Say who holds the comet.
no-nobody-is-out = Nobody has gone out yet. Say who holds the comet when you count the cards left.
no-told-by-highlights = This deal is no longer followed card by card. Claim the stakes, and count the cards left when someone is out.
no-not-your-lead = { $player } leads now. Enter that lead, or give the last card to its right player.
no-must-follow = The next card must be { $card }. If it does not turn up, enter a stop anyway.
no-card-needed = No card is due, since { $player } leads. Say which card it is.
no-still-due = That is no stop: someone still holds { $card }. Have another look.
no-nothing-played = No card has been played, so there is no stop. { $player } leads.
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
no-card-to-claim = { $player } has no card left to play. End the deal by counting the cards left.
no-taker-left-out = { $player } took the stake on { $card }, but is no longer in the deal. Say who took which stakes.
no-not-played = Nobody is noted for { $card } in this deal. Choose a card that has been entered.
no-not-a-highlight = The deal was followed card by card when { $card } was played. Put that card right, or the stakes when the deal ends.
no-already-theirs = { $player } is already noted for { $card }. Name another player, or another card.
no-first-lead = Only { $player }, who led first, can have played { $card }. If the dealer is wrong, call a misdeal and deal again.
no-would-be-out = Then { $player } would have run out of cards earlier. Look at the card again, or recount the hands.
no-is-a-highlight = The entry for { $card } is in no sequence. Take it back, and enter the right card.
no-same-card = It is already entered as { $card }. Say which card it really was.
no-out-of-suit = With { $card } there, the sequence does not fit in the suit. Look at the card again, or take off one that was never played.
no-would-be-twice = Then { $card } would have been played twice. Put that card right first, or undo back to it.
no-would-be-due = Then { $due } would have come before { $card }. Look at the card again, or undo back to that place.
no-would-lead = Then only { $player } could have led { $card }. Look at the card again, or undo back to it.
no-would-close-stake = Then the comet would have fallen before { $card } was taken. Take that stake back first.
suggest-reassign = The counts are right if it was { $player } who played { $count ->
        [one] { $cards }
       *[other] one of these: { $cards }
    }.

## For forms and lists

csv-deals-won = Deals won
csv-net-chips = Net chips
csv-held-comet = Left with the comet
kind-komet = Komet
kind-komet-about = Most chips wins
kind-komet-score = Chips
rule-starting_chips = Starting chips
rule-stakes = The dealer’s stakes
rule-comet_after_stop = Anyone may play the comet after a stop
rule-refill = The dealer
rule-refill-add = Adds to the star
rule-refill-top_up = Only tops the star up
rule-comet_closes_stakes = The comet closes the stakes
rule-opening_star = Chips on the star at the start

## Lines of text

say-not-a-taker = “{ $word }” does not say who took a stake. Write it like AD=Anna, or AD=- for nobody.
say-taker-stays = “{ $word }” takes a stake away, which needs --amend or --overrule.
say-no-winner = Say who went out: put the name first, or give that player 0 cards.
say-one-comet = There is one comet, so name one holder at most.
say-not-a-star-card = There is no stake on { $word }. The star cards are the ace, king, queen, jack and 10 of diamonds.
say-which-suit = Say the suit of the { $word } too.
say-which-verb = Say what { $word } did with that card, such as “took” or “played”. Cards in hand go by their number alone.
say-end-alone = Say how the deal ended on a line of its own. Only the stakes and the comet go with it.
say-a-tally = { $player } went out, { $counts }{ $comet ->
        [held] { " " }with the comet
       *[played] { "" }
    }
answer-komet = { $count } { $count ->
    [one] chip
   *[other] chips
}
answer-stake = The stake on { $card } is { $amount }.
answer-stake-to-come = The stake on { $card } is { $amount } once { $dealer } has dealt, and { $before } until then.
answer-stake-taken = { $player } has taken the stake on { $card }.
say-a-stop = stop
say-which-card = Say which card { $word } took.
