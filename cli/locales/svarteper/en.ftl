pairs-left = Pairs left: { $count }
odd-card = { $count ->
    [one] The odd card: { $cards }
   *[other] The odd card is one of: { $cards }
  }
