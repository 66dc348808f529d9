### The highlights of a game of points in Swedish. Model-written.

points-narrow-win = { $player } vann med en enda poäng.
points-biggest-deal = { $player } fick mest i en och samma giv: { $points } i giv { $deal }.
