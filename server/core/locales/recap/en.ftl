### A finished game’s recap in English.

recap-lead-changes = The lead changed hands { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }.
recap-led-throughout = { $player } led from start to finish.
recap-comeback = { $player } was last after deal { $deal }, and still won.
recap-late-lead = { $player } never led until the very end.
recap-lost-lead = { $player } was alone in the lead after { $led } of { $deals } deals.
