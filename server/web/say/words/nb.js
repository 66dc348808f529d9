export default {
  say: "Si det med ord",
  sayLabel: "Skriv eller dikter hva som skjedde",
  sayLike: "For eksempel",
  sayUnderstood: "Tolket som",
  sayWhich: "Hva mente du?",
  sayDone: "Tilbake til bordet",
  sayButton: "En knapp hit ved siden av Angre",
  sayListens: "En knapp som lytter",
  sayWhereSoundGoes:
    "Nettleseren kan sende lyden til produsenten, som Google eller Apple, og trenger da internett. Kortbord får bare teksten.",
  sayListen: "Lytt",
  sayNotAllowed: "Nettleseren får ikke bruke mikrofonen her. Bruk den på tastaturet, eller skriv.",
  sayNothingHeard: "Ingenting ble hørt. Prøv igjen.",
  sayNotHeard: "Nettleseren kunne ikke lytte, og trenger kanskje internett. Bruk tastaturet i stedet.",
};
