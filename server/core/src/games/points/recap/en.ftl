### The highlights of a game of points in English.

points-narrow-win = { $player } won by a single point.
points-biggest-deal = { $player } got the most in one deal: { $points } in deal { $deal }.
