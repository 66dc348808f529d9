### A finished game’s recap in Swedish. Model-written.

recap-lead-changes = Ledningen växlade { $count ->
        [1] en gång
       *[other] { $count } gånger
    }.
recap-led-throughout = { $player } ledde från start till mål.
recap-comeback = { $player } låg sist efter giv { $deal } och vann ändå.
recap-late-lead = { $player } tog ledningen först på mållinjen.
recap-lost-lead = { $player } var ensam i ledningen efter { $led } av { $deals } givar.
