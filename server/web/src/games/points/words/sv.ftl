points = Poäng
enter-points = För in poäng
points-of = Poäng i giv { $deal }
points-missing = Poäng saknas för { $players }.
points-not-whole = Poäng är heltal, och ”{ $text }” för { $player } är inte det.
next-player = Nästa
keypad = Knappsats
rest-zero = Resten 0
minus = Minus
erase = Sudda
points-total = summa { $total }
last-deals = De senaste givarna
deal-column = Giv
plus = Plus
look-at-sheet = Titta på protokollet
adjustment = Bonus eller straff
bonus = Bonus
penalty = Straff
adjust-whom = Välj vem det gäller.
adjust-how-much = Ange poängen som ett heltal, utan tecken.
change-rules = Rätta reglerna
change-rules-hint = Det ni ändrar gäller hela partiet.
whole-end = Poänggränsen är ett heltal, eller tom.
old-sheet = Gammalt protokoll
old-sheet-hint = Det blir ett poängspel
paste-cells = Klistra in celler från ett kalkylblad, med namnen
cells-example =
    Giv; Anna; Bo
    1; 12; −3
    2; 0; 5+5
pick-csv = Eller välj en CSV-fil
show-sheet = Visa protokollet
other-sheet = Ett annat
which-scores = Vad är talen?
per-deal = Poäng per giv
running-totals = Löpande summor
sheet-added = Protokollet är sparat
