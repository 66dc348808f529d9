// Swedish, model-written.

export default {
  points: "Poäng",
  enterPoints: "För in poäng",
  pointsOf: "Poäng i giv {deal}",
  pointsMissing: "Poäng saknas för {players}.",
  pointsNotWhole: "Poäng är heltal, och ”{text}” för {player} är inte det.",
  newTotals: "Nya summor: {totals}",
  nextPlayer: "Nästa",
  keypad: "Knappsats",
  restZero: "Resten 0",
  minus: "Minus",
  erase: "Sudda",
};
