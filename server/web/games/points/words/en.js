// English.

export default {
  points: "Points",
  enterPoints: "Enter points",
  pointsOf: "Points in deal {deal}",
  pointsMissing: "Points are missing for {players}.",
  pointsNotWhole: "Points are whole numbers, and “{text}” for {player} is not one.",
  newTotals: "New totals: {totals}",
  nextPlayer: "Next",
  keypad: "Keypad",
  restZero: "Others 0",
  minus: "Minus",
  erase: "Erase",
};
