### Komet’s highlights in English.

komet-narrow-win = { $player } won by a single chip.
komet-winning-run = { $player } went out { $count } deals in a row.
komet-caught = { $player } was left with the comet { $count } times.
komet-biggest-deal = { $player } had the best deal: +{ $chips } in deal { $deal }.
