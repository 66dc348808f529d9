// A test has a server of its own, and as many phones as it likes. Any console error fails it.

import { test as base } from "@playwright/test";
import { expect } from "./expect.js";
import { Phone } from "./phone.js";
import { Server } from "./server.js";

export { expect };

export const ABC = ["A", "B", "C"];
export const THREE = ["Anna", "Bo", "Cia"];
export const FIVE = ["Anna", "Bo", "Cia", "Dag", "Eva"];
export const BO_OUT = { Anna: 3, Bo: "Out", Cia: 4 };
export const SMALL = { viewport: { width: 375, height: 667 } };
export const TV = { viewport: { width: 1280, height: 720 }, isMobile: false };
export const NETWORK_FAILURES = /net::ERR_/;
export const STALE_OR_OFFLINE = /412|net::ERR_/;

export const test = base.extend({
  operatorKey: [undefined, { option: true }],

  async server({ operatorKey }, use) {
    const server = await new Server().start(...(operatorKey ? ["--operator-key", operatorKey] : []));
    await use(server);
    await server.close();
  },

  /** Takes something to do once the phones are off. Being automatic, it is the first to begin and the last to end. */
  after: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads from the pattern what a fixture needs.
    async ({}, use) => {
      const ends = [];
      await use((end) => ends.push(end));
      for (const end of ends) await end();
    },
    { auto: true },
  ],

  /** Switches a phone on. `via` is another host than the server. */
  async newPhone({ browser, server }, use, testInfo) {
    const phones = [];
    await use(async ({ via = server, ...options } = {}) => {
      const phone = await new Phone().switchOn(browser, via, options);
      phones.push(phone);
      return phone;
    });
    const errors = [];
    for (const [index, phone] of phones.entries()) {
      if (testInfo.status !== testInfo.expectedStatus)
        await testInfo.attach(`phone ${index + 1}`, { body: `${await phone.texts(phone.body).catch(String)}` });
      errors.push(...(await phone.switchOff()));
    }
    expect(errors, "the console's errors").toStrictEqual([]);
  },

  /** Starts a game, and gives its table and a phone that has the play link open. */
  sitDown: ({ server, newPhone }, use) =>
    use(async (kind, players, rules) => {
      const table = await server.table(kind, players, rules);
      return [table, await (await newPhone()).open(table.keys.play)];
    }),
});
