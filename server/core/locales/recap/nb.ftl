### A finished game’s recap in Norwegian bokmål. Model-written.

recap-lead-changes = Ledelsen skiftet { $count ->
        [1] én gang
       *[other] { $count } ganger
    }.
recap-led-throughout = { $player } ledet fra start til mål.
recap-comeback = { $player } lå sist etter runde { $deal }, og vant likevel.
recap-late-lead = { $player } tok ledelsen først på målstreken.
recap-lost-lead = { $player } ledet alene etter { $led } av { $deals } runder.
