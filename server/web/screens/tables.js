// The tables that this phone knows, and new ones.

import { troubleOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { gamesAt, leftOver, waitingAt } from "../core/games.js";
import { localTime } from "../core/held.js";
import { isInstalled, mayBeCleared } from "../core/lasting.js";
import { openTable, rememberTable } from "../core/live.js";
import { sitAt } from "../core/own-game.js";
import { ALONE, canPlay, remember, state, update } from "../core/state.js";
import { remove } from "../core/storage.js";
import { listed, spokenDay, t } from "../core/words.js";
import { keeper } from "../keeping/index.js";
import { fileOf } from "../keeping/on-phone.js";
import { button, fileButton, iconButton } from "../parts/controls.js";
import { download } from "../parts/download.js";
import { named } from "../parts/players.js";
import { answer, ask, askFirst, askGravely, askText, attempt, busy, cancel } from "../parts/questions.js";
import { describe } from "../referee/advice.js";
import { playersOf } from "../referee/play.js";
import { bringIn } from "./bring-in.js";

/** @typedef {import("../core/state.js").KnownTable} KnownTable */

/**
 * Makes and opens a table, asking for the operator's key on a server that has one.
 * @param {TableName | Blob} body A name, or an exported file. @param {() => Promise<unknown>} [then]
 */
export async function makeTable(body, then) {
  const make = async (/** @type {string} */ operatorKey) => {
    const table = await keeper.make(body, operatorKey);
    rememberTable(table);
    openTable(table.key);
    if (!(body instanceof Blob)) update({ empty: true });
  };
  try {
    await make("");
  } catch (error) {
    if (troubleOf(error).status !== 401) throw error;
    const question = {
      title: t("operatorQuestion"),
      label: t("operatorKey"),
      hint: t("operatorHint"),
      type: "password",
    };
    return askText(question, (key) => make(key).then(then));
  }
  await then?.();
}

/** @param {File} file */
async function openFile(file) {
  const asNew = () => attempt(() => makeTable(file), "import");
  if (!state.table || !canPlay() || state.link === "locked") return asNew();
  const choices = [
    button(
      ".primary",
      t("addGames"),
      answer(() => bringIn(file)),
    ),
    button("", t("importTable"), answer(asNew)),
    cancel(),
  ];
  const hint = t("addGamesHint", { table: knownAs(state.table).title });
  ask(t("addGamesQuestion"), () => [h("p", hint), h("div.stack", choices)]);
}

/** The server's file lacks what waits, and cannot be had while it is away. Then the phone's own is offered. @param {KnownTable} table */
export function saveTable(table) {
  // What any file system takes in a name, and well within its length.
  const words =
    knownAs(table)
      .title.slice(0, 50)
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = ["kortbord", ...words, localTime().slice(0, 10)].join("-");
  const save = (/** @type {Blob} */ file) => download(file, `${name}.json`);
  const isServed = table.key === state.key && state.link === "live" && !waitingAt(table.id);
  if (ALONE || isServed) return attempt(() => keeper.export().then(save), "export");
  const text = () => h("p", t("exportHeldHint", { n: gamesAt(table.id).length }));
  askFirst({ title: t("exportTable"), text, yes: t("save") }, () => attempt(async () => save(fileOf(table))));
}

/** @param {(table: KnownTable) => boolean} isIt */
export function forget(isIt) {
  const tables = state.tables.filter((table) => !isIt(table));
  const gone = state.tables.filter(({ id }) => !tables.some((table) => table.id === id));
  for (const held of gone.flatMap(({ id }) => gamesAt(id))) remove(held.id);
  for (const table of gone) sitAt(undefined, table);
  if (!ALONE) remember({ tables, outbox: state.outbox.filter((entry) => !gone.some(({ id }) => id === entry.table)) });
  if (state.table && isIt(state.table)) openTable(tables[0]?.key ?? "", { screen: tables.length ? "tables" : "table" });
}

/** Format 1 kept entries and no game, so those of a game that is deleted can only be read. @param {string} table */
function strays(table) {
  const entries = leftOver(table).filter(({ gone }) => gone);
  const drop = async () =>
    remember({ outbox: state.outbox.filter((entry) => !entries.some(({ key }) => key === entry.key)) });
  return (
    entries.length > 0 &&
    h(
      "li.note.stack",
      t("gameGone"),
      h(
        "ul.side",
        entries.map(({ event }) => h("li", describe(event))),
      ),
      button("", t("dropAll"), () => askGravely(t("dropQuestion"), t("dropHint"), t("drop"), drop)),
    )
  );
}

/** A table with no name goes by the players and the day of its latest game. @param {KnownTable} table */
function knownAs({ id, name }) {
  const held = name === null ? gamesAt(id).pop() : undefined;
  if (!held) return { title: name ?? t("unnamedTable") };
  return { title: listed(playersOf(held)), day: spokenDay(held.start.played_on ?? held.created_at) };
}

/** @param {KnownTable} table */
function line(table) {
  const { id, key, access } = table;
  const { title, day } = knownAs(table);
  const label = t("forgetTable", { name: day ? `${title}, ${day}` : title });
  const n = waitingAt(id);
  const hint = n ? `${t("forgetHint")} ${t("forgetWaiting", { n })}` : t("forgetHint");
  const askToForget = () =>
    askGravely(`${label}?`, hint, t("forget"), async () => forget((table) => table.key === key));
  const tags = [
    access === "watch" && h("small.tag", t("watchOnly")),
    key === state.key && h("small.tag", t("openNow")),
    n > 0 && h("small.tag", t("waiting", { n })),
  ];
  return [
    h(
      "li.row",
      button(
        ".game",
        day ? [h("span", title), " ", h("small", day, " ", tags)] : h("span.row", named(title), tags),
        () => openTable(key),
      ),
      !ALONE && iconButton("close", label, askToForget),
    ),
    n > 0 &&
      gamesAt(id).length > 0 &&
      h(
        "li",
        button(".plain", t("exportTable"), () => saveTable(table)),
      ),
    strays(id),
  ];
}

export function tables() {
  const askName = () => askText({ title: t("newTable"), label: t("name") }, (name) => makeTable({ name }));
  return [
    h("h1", t("tables"), " ", h("small", t(ALONE ? "ownTablesHint" : "tablesHint"))),
    mayBeCleared() && !state.tables.length && h("p.note", t(isInstalled() ? "mayYetBeCleared" : "mayBeCleared")),
    state.link === "locked" && h("p.note", { role: "alert" }, t("locked")),
    state.tables.length > 0 && h("ul.panel.list", { "aria-label": t("tables") }, state.tables.map(line)),
    button("", t("newTable"), askName),
    fileButton(t(busy.has("import") ? "loading" : "openFile"), openFile),
  ];
}
