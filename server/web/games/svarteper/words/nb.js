// Norwegian bokmål, model-written.

export default {
  full_svarteper: "Følg hvert par",
  brief_svarteper: "Bare taperen",
  whoLost: "Hvem ble Svarteper?",
  lostQuestion: "Ble {player} Svarteper?",
  lossCount: ["{n} tap", "{n} tap"],
  isPair: "Er dette et par?",
  checkHint: "Trykk på to kort.",
  pairHint: "Trykk på to kort og så på den som legger dem.",
  pictureHint: "Trykk på den som legger et par.",
  pictureName: "Navnet på bildet, om dere vil",
  pairsLeft: ["{n} par igjen", "{n} par igjen"],
  drawsFrom: "{drawer} trekker fra {offerer}",
  firstDraw: "Første trekking",
  nextDraw: "Neste trekking",
  otherDraw: "Annen trekking",
  whoDraws: "Hvem trekker?",
  oddCard: "Svarteper er",
  oddCards: "Svarteper er den siste av",
  // A line to a step
};
