no-draw-due = Ingen står i tur att dra, så bara ett namn säger för lite. Skriv ”loser” före namnet om { $player } blev Svarte Petter.
pairs-left = Par kvar: { $count }
odd-card = { $count ->
    [one] Kortet utan make: { $cards }
   *[other] Kortet utan make är ett av: { $cards }
  }
