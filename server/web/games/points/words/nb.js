// Norwegian, model-written.

export default {
  points: "Poeng",
  enterPoints: "Registrer poeng",
  pointsOf: "Poeng i runde {deal}",
  pointsMissing: "Det mangler poeng for {players}.",
  pointsNotWhole: "Poeng er hele tall, og «{text}» for {player} er ikke det.",
  newTotals: "Nye summer: {totals}",
  nextPlayer: "Neste",
  keypad: "Talltastatur",
  restZero: "Resten 0",
  minus: "Minus",
  erase: "Slett",
};
