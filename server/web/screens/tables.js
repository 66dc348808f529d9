// The tables that this phone knows, and new ones.

import { call, troubleOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { openTable, rememberTable } from "../core/live.js";
import { remember, state, update } from "../core/state.js";
import { t } from "../core/words.js";
import { button, iconButton } from "../parts/controls.js";
import { named } from "../parts/players.js";
import { askGravely, askText, attempt } from "../parts/questions.js";

/** @typedef {import("../core/state.js").KnownTable} KnownTable */

/**
 * Makes and opens a table, asking for the operator's key on a server that has one.
 * @param {object} body A name, or an exported file. @param {() => Promise<unknown>} [then]
 */
export async function makeTable(body, then) {
  const imported = body instanceof Blob;
  const make = async (/** @type {string} */ key) => {
    /** @type {TableWithKeys} */
    const { id, name, keys } = await call("POST", imported ? "/tables/import" : "/tables", { body, key });
    rememberTable({ id, name, key: keys.play, access: "play" });
    openTable(keys.play);
    if (!imported) update({ newest: null });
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

/** @param {(table: KnownTable) => boolean} isIt */
export function forget(isIt) {
  const tables = state.tables.filter((table) => !isIt(table));
  const outbox = state.outbox.filter((entry) => tables.some(({ id }) => id === entry.table));
  remember({ tables, outbox });
  if (state.table && isIt(state.table)) openTable(tables[0]?.key ?? "", { screen: tables.length ? "tables" : "table" });
}

export function tables() {
  const line = (/** @type {KnownTable} */ { key, name, access }) => {
    const title = name ?? t("unnamedTable");
    const label = t("forgetTable", { name: title });
    const askToForget = () =>
      askGravely(`${label}?`, t("forgetHint"), t("forget"), async () => forget((table) => table.key === key));
    const tags = [
      access === "watch" && h("small.tag", t("watchOnly")),
      key === state.key && h("small.tag", t("openNow")),
    ];
    return h(
      "li.row",
      button(".game", h("span.row", named(title), tags), () => openTable(key)),
      iconButton("close", label, askToForget),
    );
  };
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    if (file) attempt(() => makeTable(file).finally(() => Object.assign(target, { value: "" })));
  };
  const askName = () => askText({ title: t("newTable"), label: t("name") }, (name) => makeTable({ name }));
  return [
    h("h1", t("tables"), " ", h("small", t("tablesHint"))),
    state.link === "locked" && h("p.note", { role: "alert" }, t("locked")),
    state.tables.length > 0 && h("ul.panel.list", state.tables.map(line)),
    button("", t("newTable"), askName),
    h("label.file", t("importTable"), h("input", { type: "file", onchange })),
  ];
}
