points = Points
enter-points = Enter points
points-of = Points in deal { $deal }
points-missing = Points are missing for { $players }.
points-not-whole = Points are whole numbers, and “{ $text }” for { $player } is not one.
next-player = Next
keypad = Keypad
rest-zero = Others 0
minus = Minus
erase = Erase
points-total = total { $total }
last-deals = The last deals
deal-column = Deal
plus = Plus
look-at-sheet = Look at the sheet
adjustment = Bonus or penalty
bonus = Bonus
penalty = Penalty
adjust-whom = Choose who gets it.
adjust-how-much = Give the points as a whole number, with no sign.
change-rules = Put the rules right
change-rules-hint = What you change holds for the whole game.
whole-end = The end score is a whole number, or empty.
old-sheet = An old sheet
old-sheet-hint = It becomes a game of points
paste-cells = Paste cells from a spreadsheet, with the names
cells-example =
    Deal; Anna; Bo
    1; 12; −3
    2; 0; 5+5
pick-csv = Or choose a CSV file
show-sheet = Show the sheet
other-sheet = Another sheet
which-scores = What are the numbers?
per-deal = Each deal’s points
running-totals = Running totals
sheet-added = The sheet is saved
