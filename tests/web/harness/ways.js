// The taps that lead to a screen from any other.

export const TABS = /^(Play|Sheet|Season|Table|Spela|Protokoll|Säsong|Bordet|Spill|Sesong)$/;
export const BACK = /^(Back|Tillbaka|Tilbake)$/;

export const GAME_MENU = ["Play", "This game"];

export const TO = {
  rules: [...GAME_MENU, "Rules"],
  amend: (deal) => ["Sheet", `${deal}`, "Change the result"],
  mend: (deal, mend) => ["Sheet", `${deal}`, "Other mends", mend],
  standings: ["Sheet", "Standings"],
  settle: ["Season", "Settle up"],
  history: ["Season", "History"],
  /** Rename and the guest switch are there. */
  player: (name) => ["Season", new RegExp(`^${name}( guest)?$`)],
  running: ["Table", "Go to another game"],
  newGame: ["Table", "New game"],
  invite: ["Table", "Invite"],
  television: ["Table", "Television"],
  bin: ["Table", "The bin"],
  tables: ["Table", "Your tables"],
};
