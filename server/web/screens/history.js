// The table over time: its games, its all-time standings, and its names.

import { h } from "../core/dom.js";
import { findGame } from "../core/games.js";
import { described, kinds, screensOf } from "../core/kinds.js";
import { distinct, same } from "../core/names.js";
import { ALONE, ANY_VISIT, canPlay, draft, go, remember, state } from "../core/state.js";
import { figure, listed, locale, t } from "../core/words.js";
import { keeper } from "../keeping/index.js";
import { button, icon, iconButton, panel, pending } from "../parts/controls.js";
import { named } from "../parts/players.js";
import { askGravely, askText, busy } from "../parts/questions.js";
import { forget, saveTable } from "./tables.js";

export function tableHistory() {
  const { data, problem, partial } = keeper.allTime();
  const list = keeper.games(pagesShown()[0].pages);
  const { table } = state;
  const heading = h("h1", t("history"), " ", h("small", table?.name));
  // All at once, so that no button moves under a finger.
  if (!(data || problem) || !(list.data || list.problem)) return [heading, pending({})];
  return [
    heading,
    partial && h("p.note", t("partialHistory")),
    data && kinds().map((kind) => records(kind, data)),
    panel(t("games"), games(list)),
    canPlay() &&
      data &&
      data.players.length > 0 &&
      panel(
        t("renamePlayer"),
        h(
          "div.pills",
          data.players.map((player) => renameButton(player, data.players)),
        ),
      ),
    panel(
      t("thisTable"),
      h(
        "div.list",
        canPlay() && button(".item", t("renameTable"), renameTable),
        table && button(".item", t(busy.has("export") ? "exporting" : "exportTable"), () => saveTable(table)),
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

const pagesShown = () => draft("games", `${state.newest}`, { pages: 1 }, ANY_VISIT);

/** @param {import("../keeping/index.js").Answer<GameList>} answer */
function games(answer) {
  const [{ pages }, set] = pagesShown();
  if (!answer.data) return pending(answer);
  return [
    answer.data.games.length ? h("ol.list", answer.data.games.map(gameLine)) : h("p.hint", t("noGames")),
    answer.data.next !== null && button("", t("olderGames"), () => set({ pages: pages + 1 })),
  ];
}

/** @param {GameSummary} game */
function gameLine({ id, kind, number, created_at, phase, winners, players, deals_done }) {
  const title = `${described(kind).name}, ${new Date(created_at).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" })}`;
  const otherwise = phase === "finished" ? t("noWinner") : listed(players);
  const outcome = winners.length ? t("wins", { n: winners.length, players: listed(winners) }) : otherwise;
  const own = findGame(id)?.id ?? id;
  const open = () => go("sheet", { game: own === state.newest ? undefined : own });
  const remove = async () => {
    await keeper.deleteGame(id);
    go("history", { game: undefined }, "replaceState");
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

/** @param {string} from @param {string[]} players */
function renameButton(from, players) {
  const rename = async (/** @type {string} */ to) => {
    await keeper.rename(from, to);
    remember({ names: distinct(state.names.map((name) => (name === from ? to : name))) });
  };
  const save = async (/** @type {string} */ to) => {
    if (!players.some((player) => player !== from && same(player, to))) return rename(to);
    askGravely(t("joinQuestion", { from, to }), t("joinHint", { to }), t("joinNames"), () => rename(to));
  };
  const question = {
    title: t("renameQuestion", { player: from }),
    label: t("name"),
    value: from,
    hint: t("renameHint"),
  };
  return button(".pill", [named(from), icon("pen")], () => askText(question, save));
}

function renameTable() {
  askText({ title: t("renameTable"), label: t("name"), value: state.table?.name ?? "" }, keeper.name);
}

function deleteTable() {
  askGravely(t("deleteTableQuestion"), t(ALONE ? "deleteOwnTableHint" : "deleteTableHint"), t("delete"), async () => {
    const id = state.table?.id;
    await keeper.deleteTable();
    forget((table) => table.id === id);
  });
}
