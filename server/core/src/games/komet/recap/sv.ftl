### Komet’s highlights in Swedish. Model-written.

komet-narrow-win = { $player } vann med en enda mark.
komet-winning-run = { $player } gick ut { $count } givar i rad.
komet-caught = { $player } satt kvar med kometen { $count } gånger.
komet-biggest-deal = { $player } hade den bästa given: +{ $chips } i giv { $deal }.
