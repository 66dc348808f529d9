// English. A pair of strings is singular and plural.

export default {
  entry_pair: "{player} lays a pair",
  entry_draw: "A draw",
  entry_loser: "{player} is left with Svarteper",
  full_svarteper: "Follow every pair",
  brief_svarteper: "Just the loser",
  whoLost: "Who was left with Svarteper?",
  lostQuestion: "Was {player} left with Svarteper?",
  lossCount: ["{n} loss", "{n} losses"],
  isPair: "Is this a pair?",
  checkHint: "Tap two cards.",
  pairHint: "Tap two cards, then who lays them.",
  pictureHint: "Tap whoever lays a pair.",
  pictureName: "The picture’s name, if you like",
  pairsLeft: ["{n} pair left", "{n} pairs left"],
  drawsFrom: "{drawer} draws from {offerer}",
  firstDraw: "First draw",
  nextDraw: "Next draw",
  otherDraw: "Another draw",
  whoDraws: "Who draws?",
  oddCard: "Svarteper is",
  oddCards: "Svarteper is the last of",
  // A line to a step
  howTo_svarteper: [
    "Deal out every card. One of them has no partner: that is Svarteper.",
    "Everyone puts down the pairs in their hand.",
    "One player holds out their cards, face down, and the player on their left draws one.",
    "If it makes a pair, put the pair down. Then hold out your own cards to the left. Players with no cards are skipped.",
    "When the last pair is down, whoever holds Svarteper loses the deal. Drawing him along the way costs nothing.",
    "The next player deals. Fewest losses wins the game.",
  ].join("\n"),
};
