### A spreadsheet that is brought in, in English.

sheet-game = The sheet becomes game { $game }, with { $count } { $count ->
        [one] deal
       *[other] deals
    }: { $scores }.
sheet-already = The table has this sheet already, as game { $game }: { $scores }. Nothing is added.
sheet-checked = Its totals are right.
sheet-left-out = “{ $word }” has no numbers, and is left out.
sheet-undated = It has no sure date, so it counts as played today.

sheet-ambiguous = The sheet does not show whether its numbers are each deal’s points or running totals. As points they come to { $deals }. As running totals they end at { $totals }. Say which they are.
sheet-no-names = No sheet of scores was found. It needs two names or more, across the top or down the side, and a cell for each score, with commas, semicolons or tabs between the cells.
sheet-no-deals = The sheet has no deals.
sheet-of-chips = This is the sheet of a game for chips, and only points can come in from a spreadsheet. Export its table, and import that file.
sheet-no-name = There are numbers here, but no name for them. Write the player’s name, or remove them.
sheet-deals-or-player = “{ $word }” could be a player, or head the deals’ numbers. If it heads them, write “Deal” instead. If it is a player, number the deals first.
sheet-above-names = These numbers come before the names. A file holds one game, so remove them, or save them by themselves.
sheet-second-heading = “{ $word }” stands among the scores, as if another game began. A file holds one game, so save each by itself.
sheet-after-totals = These numbers come after the totals. Move them up among the deals, or remove them.
sheet-deal-or-totals = These numbers could be a deal, or the totals of those before. Write “Total” beside them, or number the deals.
sheet-not-a-number = “{ $word }” for { $player } is not a number of points. Write a whole number or a sum such as 12+5, or nothing if they sat out.
sheet-not-whole = “{ $word }” for { $player } is not a plain whole number. Points have no decimals, and no comma or full stop between thousands.
sheet-date-for-score = “{ $word }” for { $player } is a date, which a spreadsheet may have made of a sum. Write the points there.
sheet-wrong-sum = The total for { $player } is { $word }, but the deals add up to { $due }. Correct the sheet, or remove its totals.
sheet-wrong-last = The total for { $player } is { $word }, but the running total is { $due }. Correct the sheet, or remove its totals.
