### Keeping score, in English.

title = Keeping score in any other game
summary = You know the rules, as in Plump or Chicago. Kortbord adds up the points and says whose turn it is to deal.

before = Before you start
need = You need { $least } to { $most } players. Choose whether the most or the fewest points win.
name = Give the game its name. Games with the same name are added up together in the standings.

playing = After each deal
enter = Enter what everyone got in that deal, and not the totals. A number can be 0 or below, or a sum such as 12+5. The deal then passes to the left.
extra = A bonus or a penalty can be entered at any time. It is no deal, so the dealer stays.
late = Someone who comes late starts level with whoever is last, unless you give them another score.
mend = If a number was wrong, correct that deal. The totals are worked out again.

game = The end
length = The game is over after its laps or deals, or when someone reaches the end score. With none of them, you finish it when you like.
count-down = With a start score, such as 501, you count down. The game ends when someone is at 0 or below.
play-on = If you add a lap after the end score is reached, you play to the end of that lap, whatever the scores.
