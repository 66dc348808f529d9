// The television's first screen: a code to type on a phone, shown until a table has let it in.

import { call, troubleOf } from "../core/api.js";
import { h, patch } from "../core/dom.js";
import { t } from "../core/words.js";
import { prepareSharing } from "./prepare.js";

const POLL_MS = 1500;
/** A server that has no room for another code should not be pressed. */
const REFUSED_MS = 10_000;

/** @typedef {{code: string, secret: string}} Ticket */

/** @param {string | undefined} code @param {string} trouble */
const screen = (code, trouble) =>
  h(
    "main.pairing",
    h("h1", t("pairingTitle")),
    h("p", t("pairingHint", { menu: t("nav_menu"), share: t("share") })),
    h(
      "div",
      { role: "status" },
      trouble && h("p.note", trouble),
      !trouble && (code ? h("p.code", `${code.slice(0, 3)} ${code.slice(3)}`) : h("p", t("loading"))),
    ),
  );

/** Shows codes in `app` until one is typed at a table. @param {Element} app @returns {Promise<string>} Its watch key. */
export async function pair(app) {
  await prepareSharing();
  patch(app, screen(undefined, ""));
  /** @type {Ticket | undefined} */
  let ticket;
  for (;;) {
    let pause = POLL_MS;
    try {
      if (ticket) {
        const { watch_key } = await call("GET", `/screens/${ticket.code}`, { key: ticket.secret });
        if (watch_key) return watch_key;
      } else ticket = await call("POST", "/screens");
      patch(app, screen(ticket?.code, ""));
    } catch (error) {
      const problem = troubleOf(error);
      // The code has run out, or the server has restarted and forgotten it.
      if (ticket && problem.status === 404) {
        ticket = undefined;
        continue;
      }
      if (problem.status) pause = REFUSED_MS;
      patch(app, screen(undefined, problem.status ? problem.detail : t("pairingAway")));
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
