### The highlights of a game of points in Norwegian bokmål. Model-written.

points-narrow-win = { $player } vant med ett eneste poeng.
points-biggest-deal = { $player } fikk mest i én runde: { $points } i runde { $deal }.
