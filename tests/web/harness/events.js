// Events and cards as the API spells them.

export const [FINISH, UNDO, REDO] = ["finish", "undo", "redo"].map((type) => ({ type }));
export const tally = (winner, cards_left) => ({ type: "tally", winner, cards_left });
export const claim = (card, player) => ({ type: "claim", card, player });
export const loser = (player) => ({ type: "loser", player });

export const DECK = [..."SHDC"].flatMap((suit) => "2 3 4 5 6 7 8 9 10 J Q K A".split(" ").map((rank) => rank + suit));
