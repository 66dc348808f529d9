export default {
  say: "Säg det med ord",
  sayLabel: "Skriv eller diktera vad som hände",
  sayLike: "Till exempel",
  sayUnderstood: "Tolkat som",
  sayWhich: "Vilket menade du?",
  sayDone: "Tillbaka till bordet",
  sayButton: "En knapp hit bredvid Ångra",
  sayListens: "En knapp som lyssnar",
  sayWhereSoundGoes:
    "Webbläsaren kan skicka ljudet till sin tillverkare, som Google eller Apple, och behöver då internet. Kortbord får bara texten.",
  sayListen: "Lyssna",
  sayNotAllowed: "Webbläsaren får inte använda mikrofonen här. Använd den på tangentbordet, eller skriv.",
  sayNothingHeard: "Inget hördes. Försök igen.",
  sayNotHeard: "Webbläsaren kunde inte lyssna, och kan behöva internet. Använd tangentbordet i stället.",
};
