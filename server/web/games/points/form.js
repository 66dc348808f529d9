// A deal's points, new or on the sheet: a box for each player, and the keypad that fills them.

import { h } from "../../core/dom.js";
import { dealOf } from "../../core/games.js";
import { draft } from "../../core/state.js";
import { figure, listed, t } from "../../core/words.js";
import { button } from "../../parts/controls.js";
import { colourOf, numberOf, roster, scoreOf, tiled } from "../../parts/players.js";
import { preview, saveBar } from "../../parts/referee.js";
import { keypad, typedOnto } from "./keypad.js";

/** @typedef {import("./keypad.js").Restart} Restart */
/**
 * @typedef {object} Boxes
 * @property {[player: string, text: string][]} typed A lone "-" waits for its digits.
 * @property {string} chosen Whose box the keypad fills. Empty: the first.
 * @property {Restart} restart
 */

/** @param {Record<string, number> | null | undefined} points @returns {Boxes} */
const filledWith = (points) => ({
  typed: Object.entries(points ?? {}).map(([player, n]) => [player, `${n}`]),
  chosen: "",
  restart: "",
});

/** @param {Boxes} boxes @param {string} player */
const textOf = ({ typed }, player) => typed.find(([own]) => own === player)?.[1] ?? "";

/** Or on its way to be. @param {string} text */
const isWhole = (text) => /^\s*[-+]?\d*\s*$/.test(text);

/** @param {Game} game @param {GameEvent} [given] */
export function endOfDeal(game, given) {
  const deal = dealOf(game);
  const scope = `${game.id} ${deal} ${JSON.stringify(game.players)}${JSON.stringify(given) ?? ""}`;
  const [boxes, set] = draft("points", scope, filledWith(given?.type === "points" ? given.points : {}));
  const { event, hint } = declared(game.players, boxes);
  return [
    h("h1.brief", t("pointsOf", { deal })),
    fields(game.players, boxes, set),
    saveBar(game, event, { hint: hint ?? outlook(preview(game, event).data?.game) }),
  ];
}

/** The totals that Save would give. The boxes show the rest. @param {Game | undefined} after */
function outlook(after) {
  if (!after) return undefined;
  const totals = after.players.map((player) => `${player} ${figure(scoreOf(after, player))}`).join(", ");
  return after.phase === "finished" ? t("foretold", { calls: after.prompt }) : t("newTotals", { totals });
}

/** @type {import("../../core/kinds.js").GameScreens["resultForm"]} */
export function pointsForm(game, players, row) {
  const [boxes, set] = draft(
    "amend",
    `${game.id} ${row?.deal} ${JSON.stringify(row?.points)}`,
    filledWith(row?.points),
  );
  const { event, hint } = declared(players, boxes);
  const same = players.every((player) => numberOf(event?.points, player) === numberOf(row?.points, player));
  return { event, hint, same, fields: () => fields(players, boxes, set) };
}

/** The form as an event, or what it lacks. An empty box is never taken for 0. @param {string[]} players @param {Boxes} boxes */
function declared(players, boxes) {
  const odd = players.find((player) => !isWhole(textOf(boxes, player)));
  if (odd) return { hint: t("pointsNotWhole", { player: odd, text: textOf(boxes, odd) }) };
  const missing = players.filter((player) => !/\d/.test(textOf(boxes, player)));
  if (missing.length) return { hint: t("pointsMissing", { players: listed(missing) }) };
  const points = Object.fromEntries(players.map((player) => [player, Number(textOf(boxes, player)) || 0]));
  /** @type {GameEvent & {type: "points"}} */
  const event = { type: "points", points };
  return { event };
}

/** @param {string[]} players @param {Boxes} boxes @param {(changes: Partial<Boxes>) => void} set */
function fields(players, boxes, set) {
  const chosen = players.includes(boxes.chosen) ? boxes.chosen : players[0];
  // A mend may name someone who is new to the game.
  const everyone = [...new Set([...roster(), ...players])];
  const choose = (/** @type {string} */ player) => set({ chosen: player, restart: "" });
  const press = (/** @type {string} */ key) => {
    const [text, restart] = typedOnto(textOf(boxes, chosen), boxes.restart, key);
    set({ typed: [...boxes.typed.filter(([player]) => player !== chosen), [chosen, text]], restart });
  };
  const restZero = () => set({ typed: players.map((player) => [player, textOf(boxes, player) || "0"]), restart: "" });
  const box = (/** @type {string} */ player) => {
    const text = textOf(boxes, player);
    return button(".box", [tiled(player), " ", h("b", text.replace("-", "−") || "\u00a0")], () => choose(player), {
      class: [
        colourOf(player, everyone),
        boxes.restart !== null && /\d/.test(text) && "fresh",
        !isWhole(text) && "odd",
      ],
      "aria-current": player === chosen,
      onfocus: () => player !== chosen && choose(player),
    });
  };
  return keypad(
    h("div.boxes", { role: "group", "aria-label": t("points"), "aria-live": "polite" }, players.map(box)),
    {
      scope: chosen,
      press,
      next: () => choose(players[(players.indexOf(chosen) + 1) % players.length]),
      leave: () => choose(chosen),
      restZero: players.every((player) => textOf(boxes, player)) ? undefined : restZero,
    },
  );
}
