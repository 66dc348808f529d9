pairs-left = Par kvar: { $count }
odd-card = { $count ->
    [one] Kortet utan make: { $cards }
   *[other] Kortet utan make är ett av: { $cards }
  }
