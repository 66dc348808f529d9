import { ABC, expect, NETWORK_FAILURES, STALE_OR_OFFLINE, test } from "./harness/fixtures.js";
import { buttons, pressed } from "./harness/locators.js";
import { TO } from "./harness/ways.js";

const B_OUT = { A: 1, B: "Out", C: 2 };

test("two phones and a watcher follow each other, into the next game too", async ({ sitDown, newPhone }) => {
  const [table, one] = await sitDown("komet", ABC);
  const two = await (await newPhone({ locale: "sv-SE" })).open(table.keys.play);
  const watcher = await (await newPhone()).open(table.keys.watch);
  await one.tap("ace of diamonds", "C");
  await watcher.sees(/C .*5/, watcher.calls);
  await two.sees(/C tar 5/, two.calls);
  await two.tap("Komet!");
  await one.sees("Played", one.star);
  await one.endDeal(B_OUT);
  await watcher.shows(watcher.scores, ["103", "103", "84"]);
  await watcher.explains("C pays B");
  await watcher.shows(buttons(watcher.main), ["Deal 1 B went out."]);

  await one.tap(TO.newGame, "Svarteper", "C", "A", "Start Svarteper", "Leave it open");
  await two.tap("Gå till partiet som pågår");
  await two.sees("Vem blev Svarte Petter?");
  await watcher.shows(watcher.heading, ["Deal 1 Svarteper · C deals"]);
});

test("two phones that save the same deal at once: it counts once, and the second is told", async ({
  sitDown,
  newPhone,
}) => {
  const [table, one] = await sitDown("komet", ABC);
  await table.tally("A", { B: 1, C: 1 });
  await table.tally("A", { B: 1, C: 1 });
  const two = await (await newPhone()).open(table.keys.play);
  two.expectedFailures = /412/;
  for (const phone of [one, two]) {
    await phone.sees("Deal 3 of 6");
    await phone.tap("End of the deal");
    await phone.fillHands(B_OUT);
    await expect(phone.button("Save")).toHaveText("Save · B wins 3");
  }
  two.network.holdReplies();
  await one.tap("Save");
  await one.settled();
  await two.tap("Save");
  two.network.mend();
  await two.sees("Another phone entered the same. It counts once.", two.connection);
  for (const phone of [one, two]) await phone.sees("Deal 4 of 6");
  await two.settled();
  expect((await table.get()).deals_done).toBe(3);
});

test("a form or a question about a deal lapses when another phone ends that deal", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  await phone.tap("End of the deal");
  await table.tally("A", { B: 1, C: 1 });
  await phone.sees("The game has moved on from deal 1");
  await phone.tap("ace of diamonds");
  await table.tally("A", { B: 1, C: 1 });
  await phone.sees("The game has moved on from deal 2", phone.dialog);
});

test("whole deals entered with no network wait, outlive the tab, and land once", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  phone.expectedFailures = NETWORK_FAILURES;
  phone.network.cut();
  await phone.sees("No connection");
  await phone.tap("ace of diamonds", "C");
  await phone.endDeal(B_OUT);
  await phone.sees("Deal 2 of 6");
  await phone.tap("king of diamonds", "B", /^Undo.*B took the king/, "ace of diamonds", "A");
  await phone.endDeal(B_OUT);
  await phone.sees("2 deals not sent yet");
  await phone.tap("Sheet");
  await phone.shows(phone.totals, ["88 3rd", "91 2nd", "101 1st"]);

  await phone.page.close();
  phone.network.mend();
  await phone.newTab();
  await phone.open();
  await phone.shows(phone.balanceFigures, ["88", "91", "101"]);
  await phone.settled();
  expect(await table.types()).toStrictEqual([
    "deal",
    "claim",
    "tally",
    "deal",
    "claim",
    "undo",
    "deal",
    "claim",
    "tally",
  ]);
});

test("an entry that was overtaken can be entered all the same", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  phone.expectedFailures = STALE_OR_OFFLINE;
  phone.network.cut();
  await phone.tap("ace of diamonds", "C");
  await table.deal({ type: "claim", player: "B", card: "KD" });
  phone.network.mend();
  await phone.sees("Another phone was first");
  await phone.tap("Save");
  await phone.shows(phone.takers, ["C", "B"]);
  await phone.settled();
  expect(await table.types()).toStrictEqual(["deal", "claim", "claim"]);
});

test("the page catches up after a restart and after sleep, and a new tab finds the same game", async ({
  sitDown,
  server,
}) => {
  const [table, phone] = await sitDown("komet", ABC);
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.endDeal(B_OUT);
  await phone.settled();
  await server.kill();
  await phone.sees("No connection");
  await phone.endDeal(B_OUT);
  await server.start();
  await phone.sees("Deal 2 is over", phone.calls);

  await phone.page.close();
  await server.kill();
  await server.start();
  await phone.newTab();
  await phone.open();
  await phone.sees("Deal 3 of 6");
  await phone.settled();
  expect((await table.games()).length).toBe(1);

  await phone.setHidden(true);
  await table.tally("A", { B: 1, C: 1 });
  await phone.setHidden(false);
  await phone.sees("Deal 4 of 6");
});

test("a half-filled deal's end outlives turning the phone and a reload", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", ABC);
  await phone.tap("End of the deal");
  await phone.fillHands({ B: "Out", C: [4, "Comet"] });
  await phone.page.setViewportSize({ width: 740, height: 360 });
  await phone.reload();
  await phone.shows(pressed(phone.hands), ["Out", "4", ""]);
  await expect(phone.button("Comet", phone.hand("C"))).toHaveAttribute("aria-pressed", "true");
  await phone.fillHands({ A: 3 });
  await phone.tap("Save");
  await phone.shows(phone.balanceFigures, ["82", "111", "92"]);
});

test("the wake lock is asked for again after a rematch and a return to the tab", async ({ server, newPhone }) => {
  const table = await server.table("svarteper", ABC);
  const one = await newPhone();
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
  const locksAre = (expected) => expect.poll(() => one.page.evaluate(() => window.locks)).toStrictEqual(expected);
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
