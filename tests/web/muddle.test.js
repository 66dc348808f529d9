// Seeded evenings for two phones, with cuts, stalls, closed tabs and restarts. Every entry is unlike every other, so
// the log shows whether one was lost or doubled.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { PATIENCE_MS } from "./harness/expect.js";
import { ABC, expect, test } from "./harness/fixtures.js";
import { seeded } from "./harness/random.js";

const SEEDS = (process.env.SEEDS ?? "1,2,3").split(",").map(Number);
const STEPS = 70;

/**
 * Runs in the page, with no pause in which the network could change the screen between two taps. It settles a dispute
 * by keeping everything, and then makes `entry`, if there is one, perhaps with an undo and a redo. Gives whether it did.
 */
async function play(entry) {
  const ours = 'ul[aria-label="On this phone"]';
  const all = (selector, text) =>
    [...document.querySelectorAll(selector)].filter((it) => it.textContent.startsWith(text));
  const tap = async (button) => {
    button.click();
    for (let turn = 0; turn < 10; turn++) await null;
  };
  const press = (text) => tap(all("#app button", text)[0]);
  if (document.querySelector(ours)) {
    for (;;) {
      const [undecided] = all(`${ours} [aria-pressed=false]`, "It was another").concat(
        all(`${ours} [aria-checked=false]`, ""),
      );
      if (!undecided) break;
      await tap(undecided);
    }
    await tap(document.querySelector("[data-testid=dock] button"));
  }
  if (!entry || !document.querySelector('[data-refereed] [aria-label="The star"]')) return false;
  if (entry.type === "tally") {
    await press("End of the deal");
    for (const [player, count] of Object.entries({ ...entry.cards_left, [entry.winner]: "Out" })) {
      await tap(all(`[role=group][aria-label=${player}] button`, count)[0]);
    }
  } else {
    await press("More");
    await press("Move chips");
    for (const seat of [0, 4]) await tap(document.querySelectorAll("[aria-label=Players] button")[seat]);
    const chips = document.querySelector("input");
    chips.value = entry.chips;
    chips.dispatchEvent(new Event("input"));
    await tap(chips);
  }
  await press("Save");
  if (entry.hesitates) for (const text of ["Undo", "Redo"]) await press(text);
  return true;
}

function entryNumber(n, isDeal) {
  if (!isDeal) return { type: "transfer", from: "A", to: "B", chips: n + 1 };
  const winner = ABC[Math.floor(n / 36)];
  const [one, other] = ABC.filter((player) => player !== winner);
  return { type: "tally", winner, cards_left: { [one]: 1 + (n % 6), [other]: 1 + (Math.floor(n / 6) % 6) } };
}

for (const seed of SEEDS) {
  test(`two phones end with the same log as the server, seed ${seed}`, async ({ server, newPhone }) => {
    const random = seeded(seed);
    const table = await server.table("komet", ABC, { laps: 100 });
    const phones = [await newPhone({ lasting: true }), await newPhone()];
    for (const one of phones) {
      one.expectedFailures = /412|net::ERR_/;
      await one.open(table.keys.play);
    }
    const mishaps = {
      cut: (one) => one.network.cut(),
      lostReply: (one) => one.network.cutBeforeTheReply(),
      stall: (one) => one.network.holdReplies(),
      closedTab: (one) => one.reopen(),
      secondTab: async (one) => {
        if (one.context.pages().length > 3) return;
        await one.newTab();
        await one.open();
      },
      serverRestart: async () => {
        await server.kill();
        await server.start();
      },
      browserRestart: async () => {
        await phones[0].restartBrowser();
        await phones[0].open();
      },
    };
    const [made, had] = [[], []];
    for (let step = 0; step < STEPS; step++) {
      const one = random.pick(phones);
      const entry = { ...entryNumber(step, random.chance(70)), hesitates: step % 4 === 0 };
      if (await one.page.evaluate(play, entry)) made.push(entry);
      await pause(random.pick([0, 0, 10, 100, 400]));
      if (random.chance(30)) {
        had.push(random.pick(Object.keys(mishaps)));
        await mishaps[had.at(-1)](one);
      } else if (random.chance(50)) {
        one.network.mend();
        await one.page.evaluate(() => dispatchEvent(new Event("online")));
      }
    }

    for (const one of phones) one.network.mend();
    const logOf = async (one) => {
      await one.page.evaluate(play);
      const [{ log, waiting }] = await one.stored();
      return { events: log.flatMap((request) => JSON.parse(request).events), waiting };
    };
    await expect(async () => {
      const logs = [await logOf(phones[0]), await logOf(phones[1])];
      const events = await table.log();
      for (const log of logs) assert.deepEqual(log, { events, waiting: [] });
    }).toPass({ timeout: PATIENCE_MS });
    const gist = (events) =>
      events.map(({ winner, cards_left, chips }) => JSON.stringify([winner, cards_left, chips])).sort();
    const [standing, undone] = [[], []];
    for (const event of (await table.log()).filter(({ type }) => type !== "deal")) {
      if (event.type === "undo") undone.push(standing.pop());
      else standing.push(event.type === "redo" ? undone.pop() : event);
    }
    assert.deepEqual(gist(standing), gist(made));
    assert.ok(made.length > STEPS * 0.9);
    const scores = await table.scores();
    for (const one of phones)
      await one.shows(
        one.balanceFigures,
        ABC.map((name) => `${scores[name]}`.replace("-", "−")),
      );
    console.log(`${made.length} entries, through ${had.join(" ")}`);
  });
}
