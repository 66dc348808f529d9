// A table on a server, with the server away.

import { ABC, BO_OUT, expect, NETWORK_FAILURES, STALE_OR_OFFLINE, THREE, test } from "./harness/fixtures.js";
import { inTone } from "./harness/locators.js";
import { summarized } from "./harness/summaries.js";
import { GAME_MENU, TO } from "./harness/ways.js";

async function goAway(phone) {
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.settled();
  await summarized(phone);
  phone.network.cut();
  await phone.sees("No connection");
}

async function comeBack(phone) {
  phone.network.mend();
  await phone.settled();
}

test("an undo of the comet, of a deal's end and of the last deal counts at once", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE, { laps: 1 });
  for (const _ of [1, 2]) await phone.endDeal(BO_OUT);
  await phone.tap("Komet!");
  await phone.endDeal(BO_OUT);
  await phone.sees("Bo wins");
  await goAway(phone);
  await phone.tap("Undo", "Undo");
  await phone.sees("Deal 3 of 3");
  await phone.tap("Undo", "Undo");
  await phone.sees("Deal 2 of 3");
  await phone.tap("ace of diamonds", "Cia");
  await phone.shows(phone.balanceFigures, ["82", "92", "106"]);
  await comeBack(phone);
  expect(await table.scores()).toStrictEqual({ Cia: 106, Bo: 92, Anna: 82 });
});

test("seats, previews, refusals, amendments, the end, a new game and another language", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE, { laps: 1 });
  await goAway(phone);
  await phone.sees("do not reload");
  await phone.tap(GAME_MENU, "Change players and seats");
  await phone.addNames("anna");
  await phone.sees("Anna is already listed");
  await phone.addNames("Dan");
  await phone.tap("Save", "End of the deal");
  await phone.fillHands({ ...BO_OUT, Dan: "6+" });
  await phone.tap("40");
  await expect(inTone(phone.verdict, "refusal")).toBeVisible();
  await phone.fillHands({ Dan: 1 });
  await phone.shows(phone.gains, ["−3", "+8", "−4", "−1"]);
  await phone.tap("Save");
  for (const _ of [2, 3, 4]) await phone.endDeal({ ...BO_OUT, Dan: 2 });
  await phone.sees("Bo wins");
  await phone.tap(TO.amend(1));
  await phone.fillHands({ Dan: "6+" });
  await phone.tap("6", "Save");
  await phone.tap("Standings");
  await phone.shows(phone.scores, ["125", "73", "73", "69"]);
  await phone.tap("OK", "Share the sheet");
  expect(await phone.saved("CSV with commas")).toMatch(/^\ufeffDeal,.*Dan/);

  await phone.tap(
    "OK",
    "Play",
    "Same again",
    "ace of diamonds",
    "Dan",
    "Table",
    "New game",
    "Svarteper",
    "Bo",
    "Dan",
    "Start",
  );
  await phone.tap("Dan", "Yes", TO.history);
  await phone.shows(phone.gameRemarks, [
    "Not finished · 1 deal played",
    "Not finished · 0 deals played",
    "Bo wins · 4 deals played",
  ]);
  await phone.sees("Bo and Dan", phone.games.first());
  await phone.shows(phone.waiting, ["5 deals not sent yet"]);
  await expect(phone.main.getByText("only the games that this phone has")).toHaveCount(0);
  await phone.tap("Table", "Svenska", "Spela");
  await phone.sees("Dan blev Svarte Petter", phone.result);
  await phone.reopen();
  await phone.sees("Dan blev Svarte Petter", phone.result);

  await comeBack(phone);
  const games = (await table.games()).map(({ kind, seq, standings }) => [kind, seq, standings[0].score]);
  expect(games).toStrictEqual([
    ["svarteper", 2, 0],
    ["komet", 2, 105],
    ["komet", 10, 125],
  ]);
});

test("two tabs share what waits, and a hidden one keeps no connection", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  const first = phone.page;
  await phone.newTab();
  await phone.open();
  const tabs = [first, phone.page];
  await goAway(phone);
  for (const deal of [1, 2]) {
    phone.page = tabs[deal % 2];
    await phone.sees(`Deal ${deal} of`, phone.heading);
    await phone.endDeal(BO_OUT);
  }
  await comeBack(phone);
  expect((await table.get()).seq).toBe(4);
  for (phone.page of tabs) await phone.sees("Deal 3 of", phone.heading);

  await phone.setHidden(true);
  const requests = [];
  phone.page.on("request", (request) => request.url().includes("/v1/") && requests.push(request.url()));
  await phone.page.evaluate(async () => {
    dispatchEvent(new Event("online"));
    await fetch("/health");
  });
  expect(requests).toStrictEqual([]);
});

test("Your tables opens a table with the server away, and shows what waits for another", async ({
  sitDown,
  server,
}) => {
  const [first, phone] = await sitDown("svarteper", ABC);
  const second = await server.table("komet", THREE);
  await first.call("PATCH", `/tables/${first.id}`, { name: "Hytta" });
  await phone.reopen();
  await phone.sees("Who was left");
  await phone.tap("Table");
  await phone.sees("Hytta", phone.heading);
  await phone.open(second.keys.play);
  await phone.sees("Deal 1 of 6");
  await phone.refereed();
  await goAway(phone);
  await phone.tap("Komet!", TO.tables, "Anna, Bo and Cia");
  await phone.sees("Played", phone.star);
  await phone.tap(TO.tables, "Hytta", "A", "Yes", "Another table: Not sent yet");
  await phone.sees(/^Hytta\s*open · 1 deal not sent yet$/, phone.tables);
  await phone.sees(/^Anna, Bo and Cia.*\d{4} · Not sent yet$/, phone.tables);
  await phone.tap("Forget Anna, Bo and Cia");
  await phone.sees("What is not sent yet will be lost");
  await phone.tap("Cancel");
  await comeBack(phone);
  await expect.poll(second.types).toStrictEqual(["deal", "comet_played"]);
  expect(await first.types()).toStrictEqual(["deal", "loser"]);
});

test("History follows an amendment of an earlier game", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ["A", "B"]);
  const { game } = await table.deal({ type: "loser", player: "A" }, { type: "finish" });
  await table.start("svarteper", ABC);
  await phone.tap(TO.history);
  await phone.sees("B wins");
  await table.call("POST", `/games/${game.id}/events`, { type: "loser", player: "B", amends: 1 });
  await phone.sees("A wins");
});

test("a stalled export says so, and holds up nothing else", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC);
  await table.deal({ type: "loser", player: "A" }, { type: "finish" });
  await phone.sees("B and C win");
  await phone.tap("Table");
  await phone.page.route("**/export", () => {});
  await phone.tap("Save the table as a file");
  await phone.sees("Fetching the file");
  await phone.tap("Play", "Same again");
  await phone.sees("Who was left");
});

test("a transfer that another phone has just saved is asked about", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  await phone.tap(GAME_MENU, "Move chips");
  await phone.button("A", phone.panel("From")).tap();
  await phone.button("B", phone.panel("To")).tap();
  await table.enter({ type: "transfer", from: "A", to: "B", chips: 1 });
  await phone.sees("already been entered", phone.verdict);
  await phone.tap("Save", "Cancel", "Save", "Enter this too");
  await phone.settled();
  expect(await table.types()).toStrictEqual(["transfer", "transfer"]);
});

test("an entry that gets no answer says to play on, also while the stream seems alive", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.page.route("**/events/**", (route) => route.abort());
  await phone.tap("ace of diamonds", "Anna");
  await phone.sees("Play on, but do not reload", phone.connection);
  await phone.page.unrouteAll();
  await expect.poll(table.types).toStrictEqual(["deal", "claim"]);
});

test("losing the server moves no button, and a banner waits until the finger has gone", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  const places = () => Promise.all([phone.starCards.first(), phone.undo].map((it) => it.boundingBox()));
  const before = await places();
  await goAway(phone);
  phone.expectedFailures = STALE_OR_OFFLINE;
  await phone.tap("Komet!");
  await phone.shows(phone.waiting, ["Not sent yet"]);
  expect(await places()).toStrictEqual(before);

  await phone.tap("Table");
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  const touching = await phone.page.evaluate(() => setInterval(() => dispatchEvent(new Event("pointerdown")), 50));
  phone.network.mend();
  await expect.poll(async () => (await phone.stored())[0].seq).toBe(2);
  await phone.shows(phone.bannerButtons, []);
  await phone.page.evaluate((touching) => clearInterval(touching), touching);
  await phone.shows(phone.bannerButtons, ["Entries in game 1 wait for your decision"]);
});
