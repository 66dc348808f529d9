// English.

export default {
  enterPoints: "Enter points",
  pointsOf: "Points in deal {deal}",
  pointsMissing: "Points are missing for {players}.",
  pointsNotWhole: "Points are whole numbers, and “{text}” for {player} is not one.",
  newTotals: "New totals: {totals}",
  nextPlayer: "Next",
  restZero: "Others 0",
  minus: "Minus",
  erase: "Erase",
};
