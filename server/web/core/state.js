// The page's one state, and what the phone remembers of it.

/**
 * @typedef {{id: string, name: string | null, key: string, access: Access, secret?: string, was?: string[], guests?: string[]}} KnownTable
 * `secret` was sent to replace `key`, with no answer yet. `was` holds the keys that this phone has replaced.
 */
/**
 * Where the user is. It lives in the browser's history, so Back and a reload both work.
 * @typedef {object} Place
 * @property {string} screen
 * @property {string} [game] Set while another game than the phone's own is open.
 * @property {number} [deal]
 * @property {string} [stamp] Which deal that number meant when it was opened from the sheet.
 * @property {"strike" | "insert" | "restate"} [mend] The form that is open for it.
 * @property {number} [entry]
 * @property {number} [visit] Tells this stay on the screen from any other.
 * @property {number} [lapsed] The game's seq when the form for `deal` was overtaken.
 * @property {Kind} [kind] The game that New game has asked the rules of.
 * @property {string} [player] Whose page it is.
 * @property {boolean} [thisGame] Settling up starts with the game on the screen.
 */
/**
 * `deal`: it lapses when that deal is over. `high`: away from the seats. `resume`: ends it, once what it waits for has come.
 * `stays`: only a person closes it, whatever happens at the table.
 * @typedef {{title: string, body: () => import("./dom.js").Child, deal?: number, high?: boolean, stays?: boolean, resume?: () => void}} Question
 */
/**
 * An entry as format 1 kept it. `sent` is the request as first tried, and `gone` says that its game was deleted.
 * @typedef {{key: string, table: string, game: string, event: GameEvent, opens: boolean, seq?: number, sent?: GameEvent[], refusal?: object, gone?: boolean}} OldEntry
 */

/** The page is static files, and its tables live on the phone. */
export const ALONE = Boolean(document.querySelector("meta[name=kortbord-tables]"));

/** What names the table in the address, after `#`. */
export const IN_ADDRESS = ALONE ? "table" : "key";

const remembered = {
  /** @type {KnownTable[]} Last opened first. */
  tables: [],
  /** @type {string[]} */
  names: [],
  /** @type {OldEntry[]} */
  outbox: [],
  /** @type {Record<string, {scope: string, values: any, visit?: number}>} */
  drafts: {},
  /** @type {{language?: string, aloud?: boolean, sayButton?: boolean, listens?: boolean} & Partial<Record<Kind, boolean>>} A kind: follow every card. */
  choices: {},
};

export const state = {
  ...remembered,
  key: "",
  /** @type {KnownTable | undefined} */
  table: undefined,
  /** @type {"opening" | "live" | "lost" | "locked"} */
  link: "opening",
  /** Counts connections, after which all that was fetched may be old. */
  epoch: 0,
  /** Counts what the stream has reported. */
  changes: 0,
  /** Counts those of them that can change the table's standings. */
  results: 0,
  /** The games that are being played, newest first. @type {GameSummary[]} */
  running: [],
  /** Several are on, or the latest was played side by side with another. */
  several: false,
  /** The game that the people of the phone's own have gone on to. @type {{of: string, after: number, game: string} | undefined} */
  sequel: undefined,
  /** The table's newest game. @type {GameSummary | undefined} */
  newest: undefined,
  /** The server's id of the game for a phone that has none of its own. Set only while the lists above are fresh. @type {string | undefined} */
  suggested: undefined,
  /** The server has said that the table has no game. */
  empty: false,
  /** The seqs that the stream has reported, by the server's id of each game. @type {Map<string, number>} */
  announced: new Map(),
  /** The games that have been compared with the server's on this connection. @type {Set<string>} */
  checked: new Set(),
  /** The phone's game as the server shows it, until the phone can work it out. @type {Game | undefined} */
  glimpse: undefined,
  /** The id of the phone's game. Null: the table has no game. Undefined: not yet known. @type {string | null | undefined} */
  home: undefined,
  /** The game on the screen. @type {Game | undefined} */
  game: undefined,
  /** What the phone holds of it. @type {import("./held.js").Held | undefined} */
  held: undefined,
  /** Why a game that is held cannot be shown. @type {import("./refusal.js").Trouble | undefined} */
  unshown: undefined,
  /** @type {{game: string, calls: Call[]} | undefined} */
  heard: undefined,
  /** Why what waits is not moving. */
  stalled: "",
  /** The browser's storage is full or off. */
  unsaved: false,
  /** Takes a form's event while a waiting entry is being rewritten. @type {(event: GameEvent) => void} */
  rewrite: () => {},
  /** @type {Place} */
  place: { screen: "table" },
  /** @type {Question | undefined} */
  question: undefined,
};

let draw = () => {};
let drawDue = false;

/** @param {() => void} painter */
export function onChange(painter) {
  draw = painter;
}

/** Draws before the next tap can come, so a handler never works from an old screen. @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  if (drawDue) return;
  drawDue = true;
  queueMicrotask(() => {
    drawDue = false;
    draw();
  });
}

/** Remembers these choices, and keeps the others. @param {typeof remembered.choices} choices */
export const choose = (choices) => remember({ choices: { ...state.choices, ...choices } });

/** @param {Partial<typeof remembered>} changes */
export function remember(changes) {
  update(changes);
  try {
    for (const [name, value] of Object.entries(changes))
      localStorage.setItem(`kortbord.${name}`, JSON.stringify(value));
  } catch {
    // The address has the table's key, and the rest is a convenience. Games are kept by storage.js, which says so if it fails.
  }
}

/** Reads what is remembered: at the start, and when another tab has changed it. */
export function recall() {
  for (const [name, empty] of Object.entries(remembered)) {
    if (ALONE && name === "tables") continue;
    try {
      const value = JSON.parse(localStorage.getItem(`kortbord.${name}`) ?? "null");
      if (value?.constructor === empty.constructor) update({ [name]: value });
    } catch {
      // What cannot be read is left at its default.
    }
  }
  update({ drafts: { ...state.drafts, ...ownDrafts() } });
}

const OWN_DRAFTS = "kortbord.drafts";

/** The forms that this tab has filled in. What other tabs have in the same ones only starts a new tab off. @returns {typeof remembered.drafts} */
function ownDrafts() {
  try {
    return JSON.parse(sessionStorage.getItem(OWN_DRAFTS) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {typeof remembered.drafts} drafts */
function keepDrafts(drafts) {
  remember({ drafts: { ...state.drafts, ...drafts } });
  try {
    sessionStorage.setItem(OWN_DRAFTS, JSON.stringify({ ...ownDrafts(), ...drafts }));
  } catch {
    // With storage off, they last until the page is reloaded.
  }
}

/** The visit of a draft that hides nothing, and may outlast its screen. */
export const ANY_VISIT = 0;

/**
 * A form's values. They last through a reload, until the screen is left or `scope` changes.
 * @template {object} T
 * @param {string} form @param {string} scope @param {T} initial
 * @returns {[T, (changes: Partial<T>) => void, () => void]} The values, a setter, and a way to start afresh.
 */
export function draft(form, scope, initial, visit = state.place.visit ?? 1) {
  const edits = () => {
    const kept = state.drafts[form];
    if (kept?.scope !== scope) return {};
    // A draft from format 1 goes to the first visit that asks for it.
    kept.visit ??= visit;
    return kept.visit === visit ? kept.values : {};
  };
  const keep = (/** @type {object} */ values) => keepDrafts({ [form]: { scope, values, visit } });
  return [{ ...initial, ...edits() }, (changes) => keep({ ...edits(), ...changes }), () => keep({})];
}

// Back and Forward lead to a screen, not to what was given up there. This runs before the page follows them.
addEventListener("popstate", () => {
  const place = history.state;
  if (place && place.visit !== state.place.visit) history.replaceState({ ...place, visit: Math.random() }, "");
});

/** @param {string} screen @param {Partial<Place>} [details] @param {"pushState" | "replaceState"} [how] */
export function go(screen, details, how = "pushState") {
  const place = { screen, game: state.place.game, visit: Math.random(), ...details };
  history[how](place, "", state.key ? `#${IN_ADDRESS}=${encodeURIComponent(state.key)}` : location.pathname);
  update({ place, question: state.question?.stays ? state.question : undefined });
}

/** Leaves a form that is done, so that Back does not return to it. @param {string} [screen] */
export const leave = (screen = "table") => go(screen, {}, "replaceState");

export const canPlay = () => state.table?.access !== "watch";
