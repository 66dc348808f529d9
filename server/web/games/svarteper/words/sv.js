// Swedish, model-written.

export default {
  full_svarteper: "Följ varje par",
  brief_svarteper: "Bara förloraren",
  whoLost: "Vem blev Svarte Petter?",
  lostQuestion: "Blev {player} Svarte Petter?",
  lossCount: ["{n} förlust", "{n} förluster"],
  isPair: "Är det ett par?",
  checkHint: "Tryck på två kort.",
  pairHint: "Tryck på två kort och sedan på den som lägger dem.",
  pictureHint: "Tryck på den som lägger ett par.",
  pictureName: "Bildens namn, om ni vill",
  pairsLeft: ["{n} par kvar", "{n} par kvar"],
  drawsFrom: "{drawer} drar från {offerer}",
  firstDraw: "Första dragningen",
  nextDraw: "Nästa dragning",
  otherDraw: "Annan dragning",
  whoDraws: "Vem drar?",
  oddCard: "Svarte Petter är",
  oddCards: "Svarte Petter är den sista av",
  // A line to a step
};
