### Komet’s highlights in Norwegian bokmål. Model-written.

komet-narrow-win = { $player } vant med én eneste sjetong.
komet-winning-run = { $player } gikk ut { $count } runder på rad.
komet-caught = { $player } satt igjen med kometen { $count } ganger.
komet-biggest-deal = { $player } hadde den beste runden: +{ $chips } i runde { $deal }.
