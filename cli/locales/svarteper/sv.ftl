no-draw-due = Ingen står på tur att dra, så det räcker inte med ett namn. Skriv ”loser” före namnet om { $player } satt kvar med Svarte Petter.
loser-only = I Svarte Petter är givens resultat ett enda namn: den som förlorade.
pairs-left = Par kvar: { $count }
odd-card = { $count ->
    [one] Kortet utan make: { $cards }
   *[other] Kortet utan make är ett av: { $cards }
  }
