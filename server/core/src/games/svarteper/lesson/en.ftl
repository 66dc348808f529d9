### Svarteper, taught in English.

title = How to play Svarteper
summary = Draw cards from each other and lay down pairs. One card has no partner, and whoever is left with it loses.

before = Before you start
need = You need { $least } to { $most } players and a deck without jokers. Take out the jack of clubs. That leaves the jack of spades without a partner: he is Svarteper.
taken-out = Take out
odd-card = Svarteper
pairs = A pair is two cards of the same rank, such as two sevens or two queens, that are both red or both black.
a-pair = A pair
no-pair = Not a pair
deal = The dealer shuffles and deals out all the cards, one at a time, starting on the left. Some may get one card more than others. Keep your cards hidden.

playing = Playing
lay = First everyone lays down the pairs in their hand, face up.
offer = The player on the dealer’s left offers their cards: holds them out, face down, to the next player on the left, who draws one.
go-on = If the card you drew makes a pair, lay it down. Then offer your own cards to the player on your left, and so on round the table.
out = When you have no cards left, you are safe, and the others pass you over. If it was your turn to offer, the next player with cards offers instead.
lose = When the last pair is down, whoever holds Svarteper loses the deal. It costs nothing to have had him on the way.

example = An example
example-hands = Anna has dealt, and most of the pairs are down already. These are the hands.
example-pair = Anna has one more pair: two red fours.
example-odd = Bo sits on the dealer’s left, so he offers first. Cia draws Svarteper, and keeps a straight face.
example-queens = Cia offers. Anna draws a queen that matches her own.
example-sevens = Anna offers her last card, and is safe. Bo gets a pair of black sevens.
example-kings = Bo offers his last card, and is safe too. Cia lays down the last pair.
example-loser = Cia is left with Svarteper, and loses the deal.
draws = { $player } draws
lays = { $player } lays down

game = The whole game
length = Nothing is paid: Kortbord counts each player’s losses. The player on the dealer’s left deals next. Play as many deals as you like. Whoever has lost least often wins.
misdeal = If the cards were dealt wrongly, or one is missing, it is a misdeal. Gather them in, and the same player deals again. Nobody loses. Tell Kortbord if you have entered anything in that deal.
house-rules = These are the usual rules. When you start a game you can choose house rules, such as picture cards or a joker as Svarteper, and then those count instead.
