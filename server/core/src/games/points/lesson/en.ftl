### Keeping score, in English.

title = Keeping score in any other game
summary = You know the rules, as in Plump or Chicago. Kortbord adds up the points and says whose turn it is to deal.

before = Before you start
need = You need { $least } to { $most } players. Choose whether the most or the fewest points win.
name = Give the game its name. Games with the same name are added up together in the standings.

playing = After each deal
enter = Enter what everyone got in that deal, and not the totals. A number can be 0 or below. The deal then passes to the left.
mend = If a number was wrong, correct that deal. The totals are worked out again.

game = The end
length = The game is over after its laps, or after a deal that leaves someone at the end score or above. With neither, you finish it when you like.
play-on = If you add a lap after the end score is reached, you play to the end of that lap, whatever the scores.
