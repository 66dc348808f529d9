### Svarteper in English.

## Pairs

picture-pair = the pair “{ $name }”
any-pair = a pair
is-a-pair = Yes, that can be laid down: { $pair }.

## What comes next

next-draw = { $player } draws from { $from }.
next-pairs = { $pairs ->
        [0] Who was left with Svarteper?
        [one] One pair is left to lay down.
       *[other] { $pairs } pairs are left to lay down.
    }

## Entries, as short phrases

did-lose = { $player } was left with Svarteper
did-pair = { $player } laid down { $pair }
did-move-pair = giving { $pair } to { $player }
did-draw = { $player } drew from { $from }

## Events that are not yet accepted

entry-pair = { $player } lays a pair
entry-move-pair = It was { $player } who laid the pair
entry-draw = A draw
entry-loser = { $player } is left with Svarteper

## Calls

call-drew = { $player } drew from { $from }.
call-paired = { $player } lays down { $pair }.
call-pair-moved = It was { $player }, not { $from }, who laid down { $pair }.
call-late-pair = { $player } could have laid that pair down earlier.
call-missed-pair = { $player } must be holding a pair. Have another look!

## The referee's refusals

no-removed = “{ $text }” cannot be taken out of the deck. Name one of its 52 cards, such as the jack of clubs.
no-this-is-svarteper = That belongs to another game, and this one is Svarteper. End a deal by naming the loser.
no-draws-not-tracked = This game does not follow the draws. Enter the pairs, or just the loser.
no-awaits-loser = Every pair is down. Say who was left with Svarteper.
no-bad-picture = “{ $text }” will not do as a picture's name. Use 1 to { $most } characters, or no names at all.
no-picture-on-table = The pair “{ $text }” is already down. Name another picture, or undo if that entry was wrong.
no-not-two-cards = A pair is two cards. Name both.
no-same-card-twice = That is { $card } twice. Name its partner too.
no-pair-by-rank = That is no pair: { $first } and { $second }. A pair has the same rank.
no-pair-by-colour = That is no pair: { $first } and { $second }. A pair has the same rank, and is both red or both black.
no-pictures-differ = “{ $first }” and “{ $second }” are no pair. A pair is the same picture twice.
no-not-your-draw = Next, { $player } draws from { $from }.
no-draw-needs-both-sides = A draw out of turn needs two different players. Say who draws, and from whom.
no-too-few-for-a-pair = { $player } has { $count ->
        [0] no cards
       *[other] only one card
    }, and cannot lay down a pair. Enter the missing draw, or recount the hands.
no-such-pair = No such pair is down in this deal. Name one card of a pair on the table, or its picture.
no-already-their-pair = { $player } is already noted for that pair. Name another player, or another pair.
no-nobody-to-draw-from = Only one player has cards, so nobody can draw. Lay down the last pairs, or name the loser.
no-empty-offerer = { $player } has no cards to draw from. Name someone else, or recount the hands.
no-empty-loser = { $player } has no cards, and cannot be left with Svarteper.

## For forms and lists

kind-svarteper = Svarteper
kind-svarteper-about = Don’t be left with Svarteper
kind-svarteper-score = Losses
rule-variant = Deck
rule-variant-norwegian = Norwegian, 51 cards
rule-variant-joker = With a joker, 53 cards
rule-variant-old_maid = Old Maid, 51 cards
rule-variant-pictures = Picture cards
rule-removed = Card taken out
rule-pairing = A pair is
rule-pairing-rank_and_colour = Same rank, both red or both black
rule-pairing-rank = Same rank
rule-picture_pairs = Picture pairs
rule-first_offer = Starts
rule-first_offer-left_of_dealer = The player left of the dealer
rule-first_offer-dealer = The dealer
rule-after_out = When the one to offer has no cards
rule-after_out-next_offers = The next player offers
rule-after_out-next_draws = The next player draws
rule-track_draws = The referee follows the draws
rule-draw_from = Each draws from
rule-draw_from-right = The hand on their right
rule-draw_from-left = The hand on their left

## Lines of text

say-no-draw-due = No draw is due, so a name alone says too little. If { $word } was left with Svarteper, type “loser” before the name.
say-loser-only = In Svarteper a deal’s result is one name: who was left with the odd card.
answer-svarteper = { $count } { $count ->
    [one] loss
   *[other] losses
}
say-not-the-odd-card = That card is not Svarteper in this game. Say who lost.
