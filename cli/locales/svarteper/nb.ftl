no-draw-due = Ingen står for tur til å trekke, så det holder ikke med et navn. Skriv «loser» foran navnet hvis { $player } satt igjen med Svarteper.
loser-only = I Svarteper er rundens resultat ett navn: den som tapte.
pairs-left = Par igjen: { $count }
odd-card = { $count ->
    [one] Kortet uten makker: { $cards }
   *[other] Kortet uten makker er ett av: { $cards }
  }
