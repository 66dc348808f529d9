// Norwegian, model-written.

export default {
  entry_points: "Poeng",
  enterPoints: "Registrer poeng",
  pointsOf: "Poeng i runde {deal}",
  pointsMissing: "Det mangler poeng for {players}.",
  newTotals: "Nye summer: {totals}",
  nextPlayer: "Neste",
  restZero: "Resten 0",
  minus: "Minus",
  erase: "Slett",
};
