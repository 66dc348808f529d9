import assert from "node:assert/strict";
import { ABC, evening, NETWORK_FAILURES, STALE_OR_OFFLINE } from "./harness/evening.js";
import { eventually } from "./harness/phone.js";

const B_OUT = { A: 1, B: "Out", C: 2 };

evening("two phones and a watcher follow each other, into the next game too", async ({ sitDown, phone }) => {
  const [table, one] = await sitDown("komet", ABC);
  const two = await (await phone({ locale: "sv-SE" })).open(table.keys.play);
  const watcher = await (await phone()).open(table.keys.watch);
  await one.tap("ace of diamonds", "C");
  await watcher.sees(/C .*5/, ".calls");
  await two.sees(/C tar 5/, ".calls");
  await two.tap("Komet!");
  await one.sees("Played", ".star");
  await one.endDeal(B_OUT);
  await watcher.shows(".standings .score", ["103", "103", "84"]);
  await watcher.sees("C pays B", ".result");
  assert.equal(await watcher.page.locator("main button, footer").count(), 0);

  await one.tap("More", "New game", "Svarteper", "C", "A", "Start Svarteper", "Leave it open");
  await two.tap("Gå till partiet som pågår");
  await two.sees("Vem blev Svarte Petter?");
  await watcher.shows("h1", ["Deal 1 C deals"]);
});

evening("two phones that save the same deal at once: it counts once, and the second is told", async (scene) => {
  const [table, one] = await scene.sitDown("komet", ABC);
  await table.tally("A", { B: 1, C: 1 });
  await table.tally("A", { B: 1, C: 1 });
  const two = await (await scene.phone()).open(table.keys.play);
  two.expectedFailures = /412/;
  for (const phone of [one, two]) {
    await phone.sees("Deal 3 of 6");
    await phone.tap("End of the deal");
    await phone.fillHands(B_OUT);
    await phone.sees("C pays B", ".verdict");
  }
  two.network.holdReplies();
  await one.tap("Save");
  await one.settled();
  await two.tap("Save");
  two.network.mend();
  await two.sees("Another phone was first", "h1");
  await two.sees("The same is already entered");
  await two.tap("OK");
  for (const phone of [one, two]) await phone.sees("Deal 4 of 6");
  await two.settled();
  assert.equal((await table.get()).deals_done, 3);
});

evening("a form or a question about a deal lapses when another phone ends that deal", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  await phone.tap("End of the deal");
  await table.tally("A", { B: 1, C: 1 });
  await phone.sees("The game has moved on from deal 1");
  await phone.tap("ace of diamonds");
  await table.tally("A", { B: 1, C: 1 });
  await phone.sees("The game has moved on from deal 2", "dialog");
});

evening("two phones that both ask for the same again get one game", async ({ sitDown, phone }) => {
  const [table, one] = await sitDown("svarteper", ABC);
  await table.deal({ type: "loser", player: "A" }, { type: "finish" });
  const two = await (await phone()).open(table.keys.play);
  two.network.holdReplies();
  await one.tap("Same again");
  await one.sees("Who was left");
  await two.tap("Same again");
  two.network.mend();
  await two.sees("Who was left");
  await two.tap("B", "Yes");
  await one.sees("B", ".result");
  assert.equal((await table.games()).length, 2);
});

evening("whole deals entered with no network wait, outlive the tab, and land once", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  phone.expectedFailures = NETWORK_FAILURES;
  phone.network.cut();
  await phone.sees("No connection");
  await phone.tap("ace of diamonds", "C");
  await phone.endDeal(B_OUT);
  await phone.sees("Deal 2 of 6");
  await phone.tap("king of diamonds", "B", /^Undo.*B took the king/, "ace of diamonds", "A");
  await phone.endDeal(B_OUT);
  await phone.sees("6 waiting");
  await phone.tap("Standings");
  await phone.shows(".standings .score", ["101", "91", "88"]);

  await phone.page.close();
  phone.network.mend();
  await phone.newTab();
  await phone.open();
  await phone.shows(".balances b", ["88", "91", "101"]);
  await phone.settled();
  assert.deepEqual(await table.types(), ["deal", "claim", "tally", "deal", "claim", "undo", "deal", "claim", "tally"]);
});

evening("an entry whose reply was lost is not recorded twice", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC);
  phone.expectedFailures = NETWORK_FAILURES;
  phone.network.cutBeforeTheReply();
  await phone.tap("A", "Yes");
  await phone.sees("No connection");
  assert.deepEqual(await table.types(), ["deal", "loser"]);
  await phone.tap("B", "Yes");
  phone.network.mend();
  await phone.settled();
  assert.deepEqual(await table.scores(), { A: 1, B: 1, C: 0 });
});

evening("what waits behind a lost reply does not slip past another phone's entry", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC);
  phone.expectedFailures = STALE_OR_OFFLINE;
  phone.network.cutBeforeTheReply();
  await phone.tap("A", "Yes");
  await phone.sees("No connection");
  await phone.tap("B", "Yes", "C", "Yes");
  await table.deal({ type: "loser", player: "B" });
  phone.network.mend();
  await phone.sees("The same is already entered");
  await phone.tap("Save");
  await phone.settled();
  assert.deepEqual(await table.scores(), { A: 1, B: 1, C: 1 });
});

evening("an entry that was overtaken can be entered all the same", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  phone.expectedFailures = STALE_OR_OFFLINE;
  phone.network.cut();
  await phone.tap("ace of diamonds", "C");
  await table.deal({ type: "claim", player: "B", card: "KD" });
  phone.network.mend();
  await phone.sees("Another phone was first");
  await phone.tap("Save");
  await phone.shows(".taker", ["C", "B"]);
  await phone.settled();
  assert.deepEqual(await table.types(), ["deal", "claim", "claim"]);
});

evening("a connection that dies unnoticed loses no deal, and the stream comes back", async ({ server, phone }) => {
  const table = await server.table("svarteper", ABC);
  const one = await phone();
  one.expectedFailures = NETWORK_FAILURES;
  await one.page.clock.install();
  await one.open(table.keys.play);
  await one.tap("A", "Yes");
  await one.settled();
  one.network.dieUnnoticed();
  await one.tap("B", "Yes");
  const later = async (read) => {
    await one.page.clock.fastForward(3000);
    return read();
  };
  await eventually(() => later(table.scores), { A: 1, B: 1, C: 0 });
  await eventually(() => later(() => one.texts(".waiting")), []);
  await table.deal({ type: "loser", player: "C" });
  await eventually(() => later(() => one.texts("h1")), ["Deal 4 A deals"]);
});

evening("the page catches up after a restart and after sleep, and a new tab finds the same game", async (scene) => {
  const [table, phone] = await scene.sitDown("komet", ABC);
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.endDeal(B_OUT);
  await phone.settled();
  await scene.server.kill();
  await phone.sees("No connection");
  await phone.endDeal(B_OUT);
  await scene.server.start();
  await phone.sees("Deal 2", ".result");

  await phone.page.close();
  await scene.server.kill();
  await scene.server.start();
  await phone.newTab();
  await phone.open();
  await phone.sees("Deal 3 of 6");
  await phone.settled();
  assert.equal((await table.games()).length, 1);

  await phone.setHidden(true);
  await table.tally("A", { B: 1, C: 1 });
  await phone.setHidden(false);
  await phone.sees("Deal 4 of 6");
});

evening("a half-filled deal's end outlives turning the phone and a reload", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", ABC);
  await phone.tap("End of the deal");
  await phone.fillHands({ B: "Out", C: [4, "Comet"] });
  await phone.page.setViewportSize({ width: 740, height: 360 });
  await phone.page.reload();
  await phone.shows(".hand [aria-pressed=true]", ["Out", "4", "Comet"]);
  await phone.fillHands({ A: 3 });
  await phone.tap("Save");
  await phone.shows(".balances b", ["82", "111", "92"]);
});

evening("the wake lock is asked for again after a rematch and a return to the tab", async ({ server, phone }) => {
  const table = await server.table("svarteper", ABC);
  const one = await phone();
  // Plain http has no wake lock, so this stands in for the browser's and counts.
  await one.page.addInitScript(() => {
    window.locks = { asked: 0, held: 0 };
    navigator.wakeLock = {
      async request() {
        locks.asked += 1;
        locks.held += 1;
        return { release: () => locks.held-- };
      },
    };
  });
  const locksAre = (expected) => eventually(() => one.page.evaluate(() => window.locks), expected);
  await one.open(table.keys.play);
  await locksAre({ asked: 1, held: 1 });
  await one.tap("A", "Yes", "Finish the game", "Yes");
  await locksAre({ asked: 1, held: 0 });
  await one.tap("Same again");
  await locksAre({ asked: 2, held: 1 });
  await one.setHidden(true);
  await one.setHidden(false);
  await locksAre({ asked: 3, held: 1 });
});
