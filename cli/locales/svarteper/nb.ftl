pairs-left = Par igjen: { $count }
odd-card = { $count ->
    [one] Kortet uten makker: { $cards }
   *[other] Kortet uten makker er ett av: { $cards }
  }
