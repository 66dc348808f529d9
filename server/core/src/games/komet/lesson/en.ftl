### Komet, taught in English.

title = How to play Komet
summary = Get rid of your cards first, and pick up chips on the way. Whoever has most chips at the end wins.

before = Before you start
need = You need { $least } to { $most } players, a deck of 52 cards without jokers, and five cards from a spare deck. Everyone starts with { $starting } chips. Kortbord counts them, so you need no real ones.
star = Lay these five spare cards face up in the middle. They are the star. Before each deal the dealer puts chips on them, { $dealing } in all. The chips on a card are its stake.
chips = { $chips } { $chips ->
        [one] chip
       *[other] chips
    }
deal = The dealer shuffles and deals out all 52 cards, one at a time, starting on the left. Some may get one card more than others. Keep your cards hidden.

playing = Playing
lead = The player on the dealer’s left leads: plays any card, face up, and says what it is.
follow = Whoever has the next higher card of the same suit plays it, and so on upwards. This is a sequence. You do not take turns, and you may play several cards in a row. The 2 is lowest and the ace highest.
a-sequence = A sequence
stop = When nobody can go on, it is a stop: after an ace, or when the next card has been played already. Whoever played the last card leads again, with any card.
stake = Play a card that is also in the star, and you take its stake. Stakes that nobody takes stay for the next deal, and grow.
comet = The 9 of diamonds is the comet. You may lead it, or play it in the middle of any sequence in place of the next card. After the 8 of diamonds you must play it. Say “komet”! It is always a stop, so you lead next.
the-comet = The comet
comet-closes = Once the comet has been played, nobody takes any more stakes in that deal.
out = The first to play their last card goes out, and the deal ends at once. The others each pay that player one chip for every card left in their hand. Whoever is left with the comet pays double.

example = An example
example-hands = Anna dealt, and the deal is nearly over. These are the hands. All the other cards have been played, and it is Bo’s lead.
example-sequence = Bo leads the 5 of spades, and has the 6 too. Cia plays the 7. The 8 has been played already, so it is a stop, and Cia leads.
example-stakes = Cia leads the king of diamonds and takes its { $king } chips from the star. Anna plays the ace and takes { $ace }. An ace is a stop, so Anna leads.
example-comet = Anna leads the 3 of hearts. Before Cia can play the 4, Bo plays the comet: “Komet!” Cia keeps her 4, and Bo leads.
example-out = Bo leads his last card, the queen of diamonds, and goes out. He does not get its stake, since the comet has been played.
example-pay = Anna pays Bo { $anna } chips for her cards left, and Cia pays { $cia }. Had one of Cia’s cards been the comet, she would have paid { $doubled }.

game = The whole game
length = The player on the dealer’s left deals next. When everyone has dealt once, you have played a lap, and a game is { $laps } laps. You play on even if your chips go below zero. What is left on the star at the end does not count in the standings. If you settle up, it is shared equally, unless you choose otherwise.
misdeal = If the cards were dealt wrongly, it is a misdeal. Gather them in, and the same player deals again. Tell Kortbord if you have entered anything in that deal, and all its chips go back.
house-rules = These are the usual rules. When you start a game you can choose house rules, such as other stakes or more laps, and then those count instead.
