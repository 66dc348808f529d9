// The page's one state, and what the phone remembers of it.

/** @typedef {{id: string, name: string | null, key: string, access: Access}} KnownTable */
/**
 * Where the user is. It lives in the browser's history, so Back and a reload both work.
 * @typedef {{screen: string, game?: string, deal?: number}} Place `game` is set while an older game is open.
 */
/** @typedef {{title: string, body: () => import("./dom.js").Child, deal?: number}} Question */

const remembered = {
  /** @type {KnownTable[]} Last opened first. */
  tables: [],
  /** @type {string[]} */
  names: [],
  /** @type {import("./outbox.js").Entry[]} */
  outbox: [],
  /** @type {Record<string, {scope: string, values: any}>} */
  drafts: {},
  /** @type {{language?: string, aloud?: boolean} & Partial<Record<Kind, boolean>>} A kind: follow every card. */
  choices: {},
};

export const state = {
  ...remembered,
  key: "",
  /** @type {KnownTable | undefined} */
  table: undefined,
  /** @type {"opening" | "live" | "lost" | "locked"} */
  link: "opening",
  /** Counts reconnections and renames, after which all that was fetched may be old. */
  epoch: 0,
  /** @type {Map<string, Game>} */
  games: new Map(),
  /** @type {string | null | undefined} Null: the table has no game. Undefined: not yet known. */
  newest: undefined,
  /** @type {{game: string, calls: Call[]} | undefined} */
  heard: undefined,
  /** Why the outbox is not moving. */
  stalled: "",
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

/** @param {Partial<typeof remembered>} changes */
export function remember(changes) {
  update(changes);
  try {
    for (const [name, value] of Object.entries(changes))
      localStorage.setItem(`kortbord.${name}`, JSON.stringify(value));
  } catch {
    // With storage full or switched off, the page still works until it is closed.
  }
}

/** Reads what is remembered: at the start, and when another tab has changed it. */
export function recall() {
  for (const [name, empty] of Object.entries(remembered)) {
    try {
      const value = JSON.parse(localStorage.getItem(`kortbord.${name}`) ?? "null");
      if (value?.constructor === empty.constructor) update({ [name]: value });
    } catch {
      // What cannot be read is left at its default.
    }
  }
}

/**
 * A form's values, kept over a reload for as long as `scope` stays the same.
 * @template {object} T
 * @param {string} form @param {string} scope @param {T} initial
 * @returns {[T, (changes: Partial<T>) => void, () => void]} The values, a setter, and a way to start afresh.
 */
export function draft(form, scope, initial) {
  const edits = () => (state.drafts[form]?.scope === scope ? state.drafts[form].values : {});
  const keep = (/** @type {object} */ values) => remember({ drafts: { ...state.drafts, [form]: { scope, values } } });
  return [{ ...initial, ...edits() }, (changes) => keep({ ...edits(), ...changes }), () => keep({})];
}

/** @param {string} screen @param {Partial<Place>} [details] @param {"pushState" | "replaceState"} [how] */
export function go(screen, details, how = "pushState") {
  const place = { screen, game: state.place.game, ...details };
  history[how](place, "", state.key ? `#key=${encodeURIComponent(state.key)}` : location.pathname);
  update({ place, question: undefined });
}

/** Leaves a form that is done, so that Back does not return to it. @param {string} [screen] */
export const leave = (screen = "table") => go(screen, {}, "replaceState");

export const shownGame = () => state.games.get(state.place.game ?? state.newest ?? "");

export const canPlay = () => state.table?.access !== "watch";
