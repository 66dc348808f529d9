// A short evening in WebKit and in Firefox. `run-other-engines` runs it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { expect } from "./harness/expect.js";
import { Server } from "./harness/server.js";
import { Browser, ENGINES } from "./harness/webdriver.js";

/** Runs in the page. */
function isRowInSight(deal) {
  const row = document.querySelector(`[aria-rowindex="${deal + 1}"]`);
  const box = row?.getBoundingClientRect();
  return Boolean(row?.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)));
}

for (const engine of Object.keys(ENGINES)) {
  test(`a short game in ${engine} reaches the server's log`, { timeout: 300_000 }, async (context) => {
    const server = await new Server().start();
    const browser = new Browser();
    context.after(() => browser.close().finally(() => server.close()));
    await browser.start(engine);
    context.diagnostic(`${engine} ${browser.version}`);

    const table = await server.table();
    await browser.open(`http://127.0.0.1:${server.port}/#key=${table.keys.play}`);
    await browser.run(() => {
      window.failures = [];
      for (const type of ["error", "unhandledrejection"]) {
        addEventListener(type, (event) => failures.push(`${event.message ?? event.reason}`));
      }
    });
    for (const name of ["Anna", "Bo", "Åsa"]) {
      await browser.type("New name", name);
      await browser.tap("Add");
    }
    await browser.tap("Start Komet");
    await browser.sees("Deal 1 of 6");
    await browser.tap("End of the deal");
    for (const [player, mark] of Object.entries({ Bo: "Out", Anna: "3", Åsa: "4" })) await browser.tap(mark, player);
    await browser.tap("Save");
    await browser.sees("Deal 2 of 6");
    await expect.poll(table.types).toStrictEqual(["deal", "tally"]);
    assert.deepEqual(await table.scores(), { Anna: 82, Bo: 107, Åsa: 96 });

    // Another phone's deal comes by the stream, and is taken back through the referee in the page.
    await table.tally("Anna", { Bo: 1, Åsa: 2 });
    await browser.sees("Deal 3 of 6");
    await browser.tap("Undo");
    await expect.poll(table.types).toStrictEqual(["deal", "tally", "deal", "tally", "undo"]);
    assert.deepEqual(await browser.run(() => window.failures), []);

    await browser.reload();
    await browser.sees("Deal 2 of 6");
    await browser.tap("Sheet");
    await browser.sees("107", "tfoot");

    // A long sheet opens at its last deal, and draws its first when it is scrolled there.
    await table.enter({ type: "extend", laps: 20 });
    for (let deal = 2; deal <= 40; deal++) await table.tally("Bo", { Anna: 1 + (deal % 3), Åsa: 1 });
    await browser.sees("40 deals played");
    await browser.tap("Play");
    await browser.tap("Sheet");
    await expect.poll(() => browser.run(isRowInSight, 40)).toBe(true);
    await browser.shoot(`${engine}-sheet`);
    await browser.run(() => document.querySelector("tfoot").closest("section").scrollBy(0, -1e6));
    await expect.poll(() => browser.run(isRowInSight, 1)).toBe(true);
    await browser.shoot(`${engine}-sheet-top`);

    await browser.tap("Play");
    await browser.shoot(`${engine}-star`);
    await browser.tap("Card by card");
    await browser.shoot(`${engine}-deck`);
    await table.enter({ type: "finish" });
    await browser.sees("Bo wins");
    await browser.shoot(`${engine}-over`);
    await browser.tap("Share the result");
    await expect.poll(() => browser.run(() => document.querySelector("canvas ~ * button")?.disabled)).toBe(false);
    await browser.shoot(`${engine}-picture`);
  });
}
