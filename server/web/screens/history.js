// The table over time: its games, its names and its file.

import { troubleOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { heldId } from "../core/games.js";
import { nameOf } from "../core/kinds.js";
import { distinct } from "../core/names.js";
import { ALONE, ANY_VISIT, canPlay, draft, go, remember, state } from "../core/state.js";
import { listed, spokenDay, t } from "../core/words.js";
import { keeper } from "../keeping/index.js";
import { button, icon, iconButton, panel, pending } from "../parts/controls.js";
import { remarks } from "../parts/details.js";
import { named } from "../parts/players.js";
import { askGravely, askText, busy } from "../parts/questions.js";
import { forget, saveTable } from "./tables.js";

export function tableHistory() {
  const { data, problem, partial } = keeper.season("standings", {});
  const list = keeper.games(pagesShown()[0].pages);
  const { table } = state;
  const players = data ? [...data.players, ...data.guests] : [];
  const heading = h("h1", t("history"), " ", h("small", table?.name));
  // All at once, so that no button moves under a finger.
  if (!(data || problem) || !(list.data || list.problem)) return [heading, pending({})];
  return [
    heading,
    partial && h("p.note", t("partialHistory")),
    panel(t("games"), games(list)),
    canPlay() && players.length > 0 && panel(t("renamePlayer"), h("div.pills", players.map(renameButton))),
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

const pagesShown = () => draft("games", `${state.home}`, { pages: 1 }, ANY_VISIT);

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
function gameLine(game) {
  const { id, number, played_on, phase, winners, players, deals_done } = game;
  const title = `${nameOf(game)}, ${spokenDay(played_on)}`;
  const otherwise = phase === "finished" ? t("noWinner") : listed(players);
  const outcome = winners.length ? t("wins", { n: winners.length, players: listed(winners) }) : otherwise;
  const own = heldId(id);
  const open = () => go("sheet", { game: own === state.home ? undefined : own });
  const remove = async () => {
    await keeper.deleteGame(id);
    go("history", { game: undefined }, "replaceState");
  };
  const label = t("deleteGame", { number });
  return h(
    "li.row",
    button(
      ".game",
      [
        h("b", `${number}. ${title}`),
        " ",
        h("small", outcome, " · ", t("dealsDone", { n: deals_done })),
        " ",
        (game.note || !game.counts) && h("small.clamped", remarks(game)),
      ],
      open,
    ),
    canPlay() &&
      iconButton("bin", label, () => askGravely(`${label}?`, t("deleteGameHint", { title }), t("delete"), remove)),
  );
}

/** @param {string} from */
function renameButton(from) {
  const rename = async (/** @type {string} */ to, /** @type {boolean} */ join) => {
    await keeper.rename(from, to, join);
    remember({ names: distinct(state.names.map((name) => (name === from ? to : name))) });
  };
  const save = (/** @type {string} */ to) =>
    rename(to, false).catch((error) => {
      if (troubleOf(error).code !== "would_join") throw error;
      askGravely(t("joinQuestion", { from, to }), t("joinHint", { to }), t("joinNames"), () => rename(to, true));
    });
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
