// A test with a server of its own and as many phones as it likes. Any console error fails it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, Phone } from "./phone.js";
import { Server } from "./server.js";

export const ABC = ["A", "B", "C"];
export const THREE = ["Anna", "Bo", "Cia"];
export const FIVE = ["Anna", "Bo", "Cia", "Dag", "Eva"];
export const BO_OUT = { Anna: 3, Bo: "Out", Cia: 4 };
export const NETWORK_FAILURES = /net::ERR_/;
export const STALE_OR_OFFLINE = /412|net::ERR_/;

let browser;
after(async () => (await browser)?.close());

export function evening(name, play, serverOptions = []) {
  test(name, { timeout: 600_000 }, async (context) => {
    browser ??= launchBrowser();
    const server = await new Server().start(...serverOptions);
    const phones = [];
    /** `via` is another host than the server. */
    const phone = async ({ via = server, ...options } = {}) => {
      phones.push(await new Phone().switchOn(await browser, via, options));
      return phones.at(-1);
    };
    /** A game, and a phone that has its play link open. */
    const sitDown = async (kind, players, rules) => {
      const table = await server.table(kind, players, rules);
      return [table, await (await phone()).open(table.keys.play)];
    };
    const errors = [];
    try {
      await play({
        server,
        phone,
        sitDown,
        note: (text) => context.diagnostic(text),
        after: (end) => context.after(end),
      });
    } catch (error) {
      for (const one of phones) context.diagnostic(`${await one.texts("body").catch(String)} ${one.errors}`);
      throw error;
    } finally {
      for (const one of phones) errors.push(...(await one.switchOff()));
      await server.close();
    }
    assert.deepEqual(errors, []);
  });
}
