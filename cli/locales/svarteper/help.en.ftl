kort-pair = Svarteper: a player lays down a pair
kort-draw = Svarteper: a player draws a card
kort-loser = Svarteper: end a deal, or change one
arg-cards = Two cards. With a picture deck: the picture, or nothing
arg-drawer = Who draws. Default: the one who is due
arg-offerer = Whose hand the card is drawn from
