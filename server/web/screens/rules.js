// How a game is played, with the house rules in force.

import { fetched } from "../core/api.js";
import { h } from "../core/dom.js";
import { described, kinds } from "../core/kinds.js";
import { FOLDER } from "../core/release.js";
import { draft, state } from "../core/state.js";
import { addStyle } from "../core/styles.js";
import { language, t } from "../core/words.js";
import { face } from "../parts/cards.js";
import { button, panel, pending } from "../parts/controls.js";
import { rulesInForce } from "../parts/house-rules.js";
import { inForce } from "../referee/outlook.js";

/** @typedef {Schemas["Lesson"]} Lesson */

/** @type {Promise<unknown> | undefined} */
let styled;

/** @returns {Promise<Lesson[]>} */
async function loadLessons() {
  styled ??= addStyle("style/lesson.css");
  const [response] = await Promise.all([fetch(new URL(`lessons/${language}.json`, FOLDER)), styled]);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** @param {Schemas["LessonRow"]} row */
const cardRow = ({ label, cards }) =>
  h(
    "div",
    h("dt", label),
    h(
      "dd",
      cards.map((card) => face(card)),
    ),
  );

/** @param {Schemas["LessonStep"]} step */
const step = ({ text, rows }) => h("li", h("p", text), rows.length > 0 && h("dl", rows.map(cardRow)));

/** @param {Kind} kind */
function lesson(kind) {
  // A lesson that failed to come is asked for again at the next visit.
  const { data, problem } = fetched("lessons", language, state.place.visit, loadLessons);
  const taught = data?.find((it) => it.kind === kind);
  if (!taught) return pending({ problem });
  return h(
    "article.stack.lesson",
    h("h2", taught.title),
    h("p", taught.summary),
    taught.sections.map(({ heading, steps }) => h("section.panel", h("h3", heading), h("ol.stack", steps.map(step)))),
  );
}

function anyLesson() {
  const [{ kind }, set] = draft("lesson", "", { kind: kinds()[0] });
  const choice = (/** @type {Kind} */ value) =>
    button("", described(value).name, () => set({ kind: value }), { "aria-pressed": value === kind });
  return [h("div.buttons", kinds().map(choice)), lesson(kind)];
}

/** @param {Game | undefined} game */
export function rules(game) {
  const heading = h("h1", t("nav_rules"));
  // New game asks about the game to come, which the rules in force say nothing of.
  const { kind } = state.place;
  if (kind) {
    const back = button(".primary", t("back"), () => history.back());
    return [heading, lesson(kind), h("div.dock", { "data-testid": "dock" }, back)];
  }
  return [heading, game ? [panel(t("inForce"), rulesInForce(game, inForce(game))), lesson(game.kind)] : anyLesson()];
}
