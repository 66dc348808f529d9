// The page's benchmark: its weight, and how soon a tap shows its result. docs/developing/performance.md has the method.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { DECK } from "./harness/events.js";
import { QUICK_MS, uncovered } from "./harness/finger.js";
import { site } from "./harness/hosts.js";
import { launchBrowser, Phone } from "./harness/phone.js";
import { seeded } from "./harness/random.js";
import { loadReferee } from "./harness/referee.js";
import { Server } from "./harness/server.js";
import { TO } from "./harness/ways.js";
import { weigh } from "./harness/weigh.js";

const SLOWDOWN = 4;
const ROUNDS = 5;
const TAPS_A_ROUND = 26;
const AFTER_LOOKING_MS = 100;
const FINGER_DOWN_MS = 80;
/** Any sooner, and the page would take a tap in the same place for half of a double tap. */
const BETWEEN_TAPS_MS = QUICK_MS + 10;
const FIVE = ["Anna", "Bo", "Cia", "Dag", "Eva"];
const AT = "2026-01-31T19:30:00Z";
const START = { kind: "komet", players: FIVE, rules: { laps: 30 } };
const TALLY = { type: "tally", winner: "Bo", cards_left: { Anna: 1, Cia: 1, Dag: 1, Eva: 1 } };

/** An export of one game with `deals` finished, every card of them entered but for the last deal's. */
async function played(deals) {
  const [referee, random, game] = [await loadReferee(), seeded(1), "0".repeat(20)];
  referee.start({ table: game, game, number: 1, created_at: AT, start: START });
  for (let now = referee.game(game); now.deals_done < deals; ) {
    const { due, leader, first_leader, on_table, out } = now.komet;
    const lead = {
      player: leader ?? first_leader,
      card: random.pick(DECK.filter((card) => card !== "8D" && !on_table.includes(card))),
    };
    const play = { type: "play", ...(due ? { player: random.pick(FIVE) } : lead) };
    const card = out ? { type: "comet_held", player: FIVE.find((player) => player !== out) } : play;
    // A deal that the cards have ended would put its result in the deck's place.
    const event = now.deals_done === deals - 1 ? TALLY : card;
    const { update, events } = referee.tryEvent({ game, event });
    referee.hear({ game, requests: [{ at: AT, events }] });
    now = update.game;
  }
  return JSON.parse(referee.exportTable({ games: [game] }));
}

/** Runs in the page. It notes when each finger lifts, when the page hears of it, and when the changed frame is made. */
function timeTaps() {
  window.taps = [];
  let changed = false;
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => (changed = true)).observe(document.body, changes);
  const onTap = ({ timeStamp }) => {
    // The taps that led here may have put the clock of taps forward.
    const [lifted, heard] = [timeStamp - (window.skippedMs ?? 0), performance.now()];
    changed = false;
    const frame = () => {
      if (!changed) return requestAnimationFrame(frame);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => taps.push({ lifted, heard, shown: performance.now() });
      port2.postMessage(0);
    };
    requestAnimationFrame(frame);
  };
  addEventListener("click", onTap, true);
}

/** Finding a button is work in the page, so it is kept well apart from the tap. */
async function tap(phone, button) {
  const touchPoints = [await button.evaluate(uncovered)];
  await pause(AFTER_LOOKING_MS);
  await phone.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await pause(FINGER_DOWN_MS);
  await phone.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await pause(BETWEEN_TAPS_MS);
}

/** Stakes, a deal's end with its previews, cards, undos and the sheet, ending where it began. */
async function round(phone) {
  const named = (...names) => names.map((name) => phone.button(name));
  const counts = ["3", "Out", "4", "1", "2"].map((count, seat) => phone.button(count, phone.hand(FIVE[seat])));
  const buttons = [
    ...named("ace of diamonds", "Cia", "Komet!", "End of the deal"),
    ...counts,
    ...named("Save", "Undo", "Undo", "Undo", "Card by card", "2 of hearts"),
    phone.nextSeat,
    ...named("Anna", "Dag", "Eva", "Undo", "Undo", "Undo", "Undo", "Show the star", "Sheet", "Play"),
  ];
  for (const button of buttons) await tap(phone, button);
}

async function measure(phone, name, play = round) {
  phone.devtools = await phone.context.newCDPSession(phone.page);
  await phone.devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await phone.page.evaluate(timeTaps);
  await pause(BETWEEN_TAPS_MS);
  for (let done = 0; done < ROUNDS; done++) await play(phone);
  const taps = await phone.page.evaluate(() => window.taps);
  assert.equal(taps.length, ROUNDS * TAPS_A_ROUND, "every tap has a result");
  const since = (moment) => {
    const times = taps.map((tap) => tap.shown - tap[moment]).sort((one, other) => one - other);
    const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(0).padStart(3);
    return `p50 ${at(0.5)}, p95 ${at(0.95)} ms`;
  };
  console.log(
    `${name.padEnd(28)} from the click ${since("heard")}; from the finger ${since("lifted")}; ${taps.length} taps`,
  );
  await phone.switchOff();
}

const NETWORKS = { live: () => {}, cut: (network) => network.cut(), stalled: (network) => network.holdReplies() };
const ends = [];
const [browser, server] = [await launchBrowser(), await new Server().start()];
const newPhone = ({ via = server, ...options } = {}) =>
  new Phone().switchOn(browser, via, { lasting: true, reducedMotion: "no-preference", ...options });
try {
  const weighed = await newPhone({ locale: "sv-SE" });
  const { first, all } = await weigh(weighed, await server.table("komet", FIVE));
  console.log(
    `The first screen: ${first.requests.length} requests, ${first.bytes} bytes. All of the page: ${all} bytes.`,
  );
  await weighed.switchOff();

  const floor = await newPhone();
  await floor.page.setContent(
    '<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0</button>',
  );
  await measure(floor, "The floor: one bare button", async () => {
    for (let done = 0; done < TAPS_A_ROUND; done++) await tap(floor, floor.page.locator("button"));
  });

  const files = await site((end) => ends.push(end));
  for (const deals of [0, 99]) {
    const file = await played(deals);
    console.log(
      `Deal ${deals + 1}, after ${file.games[0].requests.length} requests, with the CPU slowed ${SLOWDOWN} times:`,
    );
    for (const [name, befall] of Object.entries(NETWORKS)) {
      const { keys } = await server.call("POST", "/tables/import", "", file);
      const phone = await (await newPhone()).open(keys.play);
      befall(phone.network);
      if (name === "cut") await phone.sees("No connection");
      await measure(phone, `  a server, network ${name}`);
    }
    const phone = await (await newPhone(files)).open();
    await phone.tap(TO.tables);
    const buffer = Buffer.from(JSON.stringify(file));
    await phone.filePicker.setInputFiles({ name: "t.json", mimeType: "text/plain", buffer });
    await phone.sees(`Deal ${deals + 1} of`);
    await measure(phone, "  the phone alone");
  }
} finally {
  for (const end of ends) end();
  await Promise.all([browser.close(), server.close()]);
}
