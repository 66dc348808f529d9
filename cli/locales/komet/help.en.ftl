kort-play = Komet: a player plays a card
kort-stop = Komet: the sequence has ended
kort-claim = Komet: a player takes a stake
kort-comet-played = Komet: the comet has been played
kort-comet-held = Komet: who was left with the comet
kort-reassign = Komet: a card in the open deal was really someone else’s
kort-replace = Komet: a card in the open deal was really another, and its sequence too
kort-withdraw = Komet: take back a card, a stake or the comet, and keep the later entries
arg-withdrawn = A card that was never played, or “comet”
arg-before_comet = The card came before the comet, which is entered already
kort-tally =
    Komet: end a deal, or change one
    With --amend or --overrule it starts from what is recorded, so give only what differs.
arg-card = Like KH or “king of hearts”. Default: the card that is due
arg-star_card = A, K, Q, J or 10
arg-credited = A card that has been played or claimed
arg-entered = The card as it was entered
arg-really = The card that was really played
arg-carry_star = Komet: start with what the last game left on the star
arg-result = Who went out, and NAME=N for the others. Or cards left in seat order, with 0 for the winner and k after the count with the comet. CARD=NAME took a stake
arg-comet = Who was left with the comet
arg-no_comet = The comet was played after all
arg-takers = Who took a stake. CARD=- is nobody
