// The table over time: its games, its all-time standings, and its names.

import { call, download, fetched, tablePath } from "../core/api.js";
import { h } from "../core/dom.js";
import { described, kinds, screensOf } from "../core/kinds.js";
import { connect } from "../core/live.js";
import { canPlay, draft, go, remember, shownGame, state, update } from "../core/state.js";
import { figure, listed, locale, t } from "../core/words.js";
import { button, icon, iconButton, panel, pending } from "../parts/controls.js";
import { named } from "../parts/players.js";
import { askGravely, askText, attempt } from "../parts/questions.js";
import { allTime } from "../parts/seating.js";
import { forget } from "./tables.js";

const PAGE = 20;

export function tableHistory() {
  const { data } = allTime();
  const exportTable = () => download(tablePath("/export"), `kortbord-${new Date().toISOString().slice(0, 10)}.json`);
  return [
    h("h1", t("history"), " ", h("small", state.table?.name)),
    data && kinds().map((kind) => records(kind, data)),
    panel(t("games"), games()),
    canPlay() &&
      data &&
      data.players.length > 0 &&
      panel(t("renamePlayer"), h("div.pills", data.players.map(renameButton))),
    panel(
      t("thisTable"),
      h(
        "div.list",
        canPlay() && button(".item", t("renameTable"), renameTable),
        button(".item", t("exportTable"), () => attempt(exportTable)),
        canPlay() && button(".item.grave", t("deleteTable"), deleteTable),
      ),
    ),
  ];
}

/** @param {Kind} kind @param {AllTime} all */
function records(kind, all) {
  const { heads, rows } = screensOf(kind).allTime(all);
  const line = (/** @type {typeof rows[number]} */ [player, ...figures]) =>
    h(
      "tr",
      h("th", { scope: "row" }, named(player)),
      figures.map((number) => h("td", figure(number))),
    );
  const head = h(
    "thead",
    h(
      "tr",
      [t("player"), ...heads].map((head) => h("th", { scope: "col" }, head)),
    ),
  );
  const title = t("allTime", { game: described(kind).name });
  return rows.length > 0 && panel(title, h("table.records", head, h("tbody", rows.map(line))));
}

/** @param {number} pages @returns {Promise<GameList>} */
async function loadGames(pages, after = "") {
  /** @type {GameList} */
  const page = await call("GET", tablePath(`/games?limit=${PAGE}${after}`));
  if (pages === 1 || page.next === null) return page;
  const rest = await loadGames(pages - 1, `&after=${page.next}`);
  return { games: [...page.games, ...rest.games], next: rest.next };
}

function games() {
  const [{ pages }, set] = draft("games", `${state.newest}`, { pages: 1 });
  const answer = fetched("games", state.key, `${pages} ${state.newest} ${shownGame()?.seq}`, () => loadGames(pages));
  if (!answer.data) return pending(answer);
  return [
    answer.data.games.length ? h("ol.list", answer.data.games.map(gameLine)) : h("p.hint", t("noGames")),
    answer.data.next !== null && button("", t("olderGames"), () => set({ pages: pages + 1 })),
  ];
}

/** @param {GameSummary} game */
function gameLine({ id, kind, number, created_at, winners, players, deals_done }) {
  const title = `${described(kind).name}, ${new Date(created_at).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" })}`;
  const outcome = winners.length ? t("wins", { n: winners.length, players: listed(winners) }) : listed(players);
  const open = () => go("sheet", { game: id === state.newest ? undefined : id });
  const remove = async () => {
    await call("DELETE", `/games/${id}`);
    go("history", { game: undefined }, "replaceState");
    connect();
  };
  const label = t("deleteGame", { number });
  return h(
    "li.row",
    button(
      ".game",
      [h("b", `${number}. ${title}`), " ", h("small", outcome, " · ", t("dealsDone", { n: deals_done }))],
      open,
    ),
    canPlay() &&
      iconButton("bin", label, () => askGravely(`${label}?`, t("deleteGameHint", { title }), t("delete"), remove)),
  );
}

/** @param {string} from */
function renameButton(from) {
  const rename = async (/** @type {string} */ to) => {
    await call("POST", tablePath("/players/rename"), { body: { from, to } });
    remember({ names: state.names.map((name) => (name === from ? to : name)) });
    update({ epoch: state.epoch + 1 });
  };
  const question = {
    title: t("renameQuestion", { player: from }),
    label: t("name"),
    value: from,
    hint: t("renameHint"),
  };
  return button(".pill", [named(from), icon("pen")], () => askText(question, rename));
}

function renameTable() {
  askText({ title: t("renameTable"), label: t("name"), value: state.table?.name ?? "" }, async (name) => {
    await call("PATCH", tablePath(), { body: { name } });
    connect();
  });
}

function deleteTable() {
  askGravely(t("deleteTableQuestion"), t("deleteTableHint"), t("delete"), async () => {
    const id = state.table?.id;
    await call("DELETE", tablePath());
    forget((table) => table.id === id);
  });
}
