no-draw-due = Ingen står for tur til å trekke, så et navn alene sier for lite. Skriv «loser» foran navnet hvis { $player } ble Svarteper.
pairs-left = Par igjen: { $count }
odd-card = { $count ->
    [one] Kortet uten makker: { $cards }
   *[other] Kortet uten makker er ett av: { $cards }
  }
