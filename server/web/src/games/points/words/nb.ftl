points = Poeng
enter-points = Registrer poeng
points-of = Poeng i runde { $deal }
points-missing = Det mangler poeng for { $players }.
points-not-whole = Poeng er hele tall, og «{ $text }» for { $player } er ikke det.
next-player = Neste
keypad = Talltastatur
rest-zero = Resten 0
minus = Minus
erase = Slett
points-total = sum { $total }
last-deals = De siste rundene
deal-column = Runde
plus = Pluss
look-at-sheet = Se på protokollen
adjustment = Bonus eller straff
bonus = Bonus
penalty = Straff
adjust-whom = Velg hvem det gjelder.
adjust-how-much = Oppgi poengene som et helt tall, uten fortegn.
change-rules = Rett reglene
change-rules-hint = Det dere endrer, gjelder hele spillet.
whole-end = Poenggrensen er et helt tall, eller tom.
old-sheet = Gammelt poengark
old-sheet-hint = Det blir et poengspill
paste-cells = Lim inn celler fra et regneark, med navnene
cells-example =
    Runde; Anna; Bo
    1; 12; −3
    2; 0; 5+5
pick-csv = Eller velg en CSV-fil
show-sheet = Vis arket
other-sheet = Et annet
which-scores = Hva er tallene?
per-deal = Poeng per runde
running-totals = Løpende summer
sheet-added = Arket er lagret
