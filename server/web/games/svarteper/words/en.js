// English. A pair of strings is singular and plural.

export default {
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
};
