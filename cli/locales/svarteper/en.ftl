no-draw-due = No draw is due, so a name alone says too little. If { $player } was left with Svarteper, type “loser” before the name.
loser-only = In Svarteper a deal’s result is one name: who was left with the odd card.
pairs-left = Pairs left: { $count }
odd-card = { $count ->
    [one] The odd card: { $cards }
   *[other] The odd card is one of: { $cards }
  }
