import { readFileSync } from "node:fs";
import { ABC, expect, NETWORK_FAILURES, SMALL, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { inspect } from "./harness/inspect.js";
import { bodyRows, names } from "./harness/locators.js";
import { summarized } from "./harness/summaries.js";
import { GAME_MENU, TO } from "./harness/ways.js";

async function twoGames(sitDown) {
  const [table, phone] = await sitDown("komet", ABC);
  await table.tally("A", { B: 1, C: 2 }, { comet_holder: "C" });
  await table.enter({ type: "finish" });
  await table.start("komet", ABC);
  await table.tally("A", { B: 1, C: 1 });
  await phone.sees("Deal 2 of 6");
  return [table, phone];
}

async function answer(phone, label, text) {
  await phone.dialog.getByLabel(label).fill(text);
  await phone.tap("Save");
}

test("a rename shows in both games, and leaves one row in the statistics", async ({ sitDown }) => {
  const [, phone] = await twoGames(sitDown);
  phone.expectedFailures = /4\d\d/;
  await phone.tap(TO.player("A"), "Rename");
  await answer(phone, "Name", "B");
  await phone.sees("so they are two players", phone.dialog);
  await phone.tap("Cancel", "Rename");
  await answer(phone, "Name", "Å".repeat(99));
  await expect(phone.dialog.getByRole("alert")).toBeVisible();
  await answer(phone, "Name", "Åsa");
  await phone.sees("Åsa", phone.heading);
  await phone.tap("Season");
  await phone.shows(bodyRows(phone.records).filter({ hasText: "Åsa" }), ["3 Åsa 0 −23"]);
  await phone.shows(bodyRows(phone.records).filter({ hasText: "C" }), ["2 C 0 −5"]);
  await expect(bodyRows(phone.records)).toHaveCount(3);
  await phone.tap(TO.history, "1. Komet", "Standings");
  await phone.shows(bodyRows(phone.standings), ["1 B 99", "2 C 96", "3 Åsa 90"]);
  await phone.tap("OK", "An earlier game");
  await phone.shows(phone.balances, ["Åsa 87 −13", "B 99 −1 deals −15", "C 99 −1 starts"]);
});

for (const alone of [false, true]) {
  test(`a rename joins two spellings in a game, ${alone ? "on a phone alone" : "on a server"}`, async ({
    newPhone,
    after,
  }) => {
    const phone = await (await newPhone(alone ? await site(after) : {})).open();
    phone.expectedFailures = /409/;
    await phone.addNames("A", "B", "Sia");
    await phone.tap("Start Komet");
    await phone.endDeal({ A: 1, B: 2, Sia: "Out" });
    await phone.tap(GAME_MENU, "Change players", "Remove Sia");
    await phone.addNames("Cia");
    await phone.tap("Save");
    await phone.endDeal({ A: 3, B: 1, Cia: "Out" });
    await phone.settled();
    await phone.tap(TO.player("Sia"), "Rename");
    await answer(phone, "Name", "Cia");
    await phone.sees("Are Sia and Cia the same player?");
    await inspect(phone, "join");
    await phone.tap("Join them");
    await phone.sees("Sia is joined to Cia");
    await phone.tap("Season");
    await phone.shows(phone.regulars, ["A", "B", "Cia"]);
    await phone.shows(bodyRows(phone.records).filter({ hasText: "ia" }), ["1 Cia 0 +7"]);
    await phone.tap("Play");
    await phone.shows(phone.balanceFigures, ["81", "82", "107"]);
    await phone.sees("Cia deals", phone.heading);
    await phone.tap("ace of diamonds", "B");
    await phone.settled();
    await phone.reopen();
    await phone.shows(names(phone.balances), ["A", "B", "Cia"]);
    await phone.shows(phone.balanceFigures, ["81", "97", "92"]);
    const [{ seq, log }] = await phone.stored();
    expect([seq, log.length]).toStrictEqual([8, 5]);
    await phone.tap(TO.newGame);
    expect((await phone.texts(phone.knownNames)).sort()).toStrictEqual(["A", "B", "Cia"]);
  });
}

test("a watcher follows when a game or the table is deleted", async ({ sitDown, newPhone }) => {
  const [table, one] = await twoGames(sitDown);
  const watcher = await (await newPhone()).open(table.keys.watch);
  watcher.expectedFailures = one.expectedFailures = /401|404/;
  await one.tap(TO.history, "Delete game 2");
  await watcher.shows(watcher.winners, ["B wins"]);
  await one.tap("Delete game 1");
  await watcher.sees("No game yet");
  await one.tap("Undo: Game 2");
  await watcher.sees("Deal 2 of 6");
  await one.tap("Table", "Delete the table");
  await watcher.sees("This link opens no table");
});

test("the same game can be started again after it was deleted", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC);
  await table.deal({ type: "loser", player: "A" }, { type: "finish" });
  phone.expectedFailures = /404|409/;
  await phone.tap("Same again", "B", "Yes", TO.history, "Delete game 2");
  await phone.shows(phone.gameRemarks.locator("visible=true"), ["B and C win · 1 deal played"]);
  await phone.tap("Play", "Same again");
  await phone.shows(phone.heading, ["Deal 1 Svarteper · A deals"]);
  await phone.settled();
  expect((await table.games()).length).toBe(2);
});

test("a table is named, saved as a file and imported on another phone", async ({ sitDown, newPhone }) => {
  const [, one] = await twoGames(sitDown);
  await one.tap("Table", "Name the table");
  await answer(one, "Name", "Stugan");
  await one.sees("Stugan", one.heading);
  const file = await one.download("Save the table as a file");

  const two = await (await newPhone()).open();
  two.expectedFailures = /400/;
  await two.tap(TO.tables);
  await two.filePicker.setInputFiles({
    name: "notes.json",
    mimeType: "application/json",
    buffer: Buffer.from('["milk"]'),
  });
  await two.sees("This is not a Kortbord file");
  await two.tap("OK");
  await two.filePicker.setInputFiles(file);
  await two.shows(two.balanceFigures, ["87", "99", "99"]);

  await two.tap(TO.tables, "New table");
  await answer(two, "Name", "Jobbet");
  await two.sees("Who is playing?");
  await two.tap(TO.tables, "Stugan");
  await two.sees("Deal 2 of 6");
  await two.tap(TO.tables, "Forget Jobbet", "Forget");
  await two.shows(names(two.tables), ["Stugan"]);
});

test("with the server away, a file that lacks games is not offered as the table", async ({ server, newPhone }) => {
  const table = await server.table();
  for (let game = 0; game < 30; game++) {
    await table.start("svarteper", ABC);
    await table.deal({ type: "loser", player: "A" }, { type: "finish" });
  }
  const one = await (await newPhone()).open(table.keys.play);
  one.expectedFailures = NETWORK_FAILURES;
  await summarized(one, table);
  one.network.cut();
  await one.sees("No connection");
  await one.tap("Season");
  await one.shows(one.summary, [/^30 games/]);
  await expect(one.page.getByText("only the games that this phone has")).toHaveCount(0);
  await one.tap("Table");
  await one.sees("can be saved as a file when the server is back");
  await one.tap("Play", "Same again", "B", "Yes", "Table", "Save the unsent games");
  await one.sees("This is not the table", one.dialog);
  const [file] = await Promise.all([one.page.waitForEvent("download"), one.tap("Save")]);
  expect(file.suggestedFilename()).toMatch(/^kortbord-A-B-and-C-[\d-]+-unsent-games\.json$/);
  expect(JSON.parse(readFileSync(await file.path())).games.length).toBe(1);
  expect(await one.button("Save the table").count()).toBe(0);
  one.network.mend();
  expect(JSON.parse(await one.saved("Save the table as a file")).games.length).toBe(31);
});

test("the links are drawn as the service's QR codes, and can be replaced", async ({ sitDown, newPhone }) => {
  const [table, one] = await sitDown("svarteper", ABC);
  const two = await (await newPhone()).open(table.keys.play);
  two.expectedFailures = /401|net::ERR_/;
  two.network.cut();
  await two.tap("C", "Yes");

  const reply = one.page.waitForResponse(/links$/);
  await one.tap(TO.invite);
  const { play, watch } = await (await reply).json();
  const drawn = (svg, size) =>
    Array.from({ length: size }, (_, y) =>
      Array.from({ length: size }, (_, x) => Number(svg.firstChild.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)))).join(
        "",
      ),
    );
  expect(await one.qrCodes.evaluate(drawn, play.qr.length)).toStrictEqual(play.qr);
  await one.tap("Watch link");
  expect(await one.qrCodes.evaluate(drawn, watch.qr.length)).toStrictEqual(watch.qr);

  await one.tap("Play link", "Replace the links", "Replace the links");
  const link = () => one.playLink.inputValue();
  await expect.poll(async () => (await link()) === play.url).toBe(false);
  two.network.mend();
  await two.sees("This link opens no table");
  // What waited under the old key lands under the new one.
  await two.open((await link()).split("#key=")[1]);
  await one.tap("Play");
  await one.sees("C", one.result);
});

/** A phone at the invitation, and a check that it has come through to links that work. */
async function aboutToReplace(sitDown) {
  const [table, phone] = await sitDown("svarteper", ABC);
  phone.expectedFailures = /401|net::ERR_/;
  await phone.tap(TO.invite, "Replace the links");
  const hasNewLinks = async () => {
    const link = () => phone.playLink.inputValue();
    await expect.poll(async () => (await link()).includes(table.keys.play)).toBe(false);
    expect(new URL(phone.page.url()).hash).toBe(`${new URL(await link()).hash}&screen=share`);
  };
  return [table, phone, hasNewLinks];
}

test("new links whose reply is lost reach the phone, after a reload too", async ({ sitDown }) => {
  const [, phone, hasNewLinks] = await aboutToReplace(sitDown);
  phone.network.cutBeforeTheReply();
  await phone.tap("Replace the links");
  await phone.sees("If the links were replaced, this phone gets the new ones");
  phone.network.mend();
  await phone.reload();
  await hasNewLinks();
});

test("new links whose reply is late reach the phone, with no word of failure", async ({ sitDown }) => {
  const [, phone, hasNewLinks] = await aboutToReplace(sitDown);
  phone.network.holdReplies();
  const gaveUp = phone.page.waitForEvent("requestfailed", (request) => request.url().endsWith("/keys"));
  await phone.tap("Replace the links");
  await gaveUp;
  phone.network.mend();
  await hasNewLinks();
  expect(await phone.dialog.count()).toBe(0);
});

test("Back and an old bookmark lead to the new key, on the phone that replaced it", async ({ sitDown }) => {
  const [table, phone, hasNewLinks] = await aboutToReplace(sitDown);
  await phone.tap("Replace the links");
  await hasNewLinks();
  const [hash] = new URL(phone.page.url()).hash.split("&");
  await phone.back();
  await phone.back();
  await phone.tap("C", "Yes");
  expect(new URL(phone.page.url()).hash).toBe(hash);
  await phone.open(table.keys.play);
  await phone.sees("B deals");
  expect(new URL(phone.page.url()).hash).toBe(hash);
});

test("a watch link on a phone that plays leaves its play link alone", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC);
  await phone.open(table.keys.watch);
  await expect(phone.watch).toBeVisible();
  await phone.tap(TO.invite);
  await expect(phone.qrCodes).toHaveAccessibleName("Watch link as a QR code");
  expect(await phone.button("Play link").count()).toBe(0);
  await phone.tap(TO.tables, /^A, B and C .*\d$/);
  await phone.sees("Who was left with Svarteper?");
});

test("tables with no name are listed by who sits at their latest game, and its day", async ({ server, newPhone }) => {
  const [old, other, empty] = [
    await server.table("komet", ABC),
    await server.table("komet", ABC),
    await server.table(),
  ];
  await old.enter({ type: "finish" });
  await old.start("svarteper", ["Bestemor", "Bestefar"]);
  await old.enter({ type: "seating", players: ["Bestemor", "Bestefar", "Kristoffer", "Kristine", "<b>x</b>"] });
  await old.rename("Kristine", "Åse");
  const one = await newPhone(SMALL);
  for (const table of [old, other, empty]) {
    await one.open(table.keys.play);
    await expect
      .poll(async () => (await one.stored()).some((held) => held.table === table.id))
      .toStrictEqual(table !== empty);
  }
  const dayOf = async (table) =>
    new Date((await table.games())[0].played_on).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
  await one.tap(TO.tables);
  await one.shows(one.tableButtons, [
    "Table with no name open",
    `A, B and C ${await dayOf(other)}`,
    `Bestemor, Bestefar, Kristoffer, Åse and <b>x</b> ${await dayOf(old)}`,
  ]);
  await inspect(one, "unnamed-tables");
  await one.tap(`Forget A, B and C, ${await dayOf(other)}`, "Forget", "Bestemor");
  await one.sees("Who was left with Svarteper?");
});

const OPERATOR_KEY = "only-the-operator-knows-this";

test.describe("on a server with an operator's key", () => {
  test.use({ operatorKey: OPERATOR_KEY });

  test("the operator's key is asked for when making or importing a table", async ({ newPhone }) => {
    const one = await (await newPhone()).open();
    one.expectedFailures = /401/;
    await one.addNames("A", "B");
    await one.tap("Start Komet");
    await answer(one, "Operator’s key", "a guess");
    await expect(one.dialog.getByRole("alert")).toBeVisible();
    await answer(one, "Operator’s key", OPERATOR_KEY);
    await one.sees("Deal 1 of 4");

    await one.tap("Table");
    const file = await one.download("Save the table as a file");
    await one.tap(TO.tables);
    await one.filePicker.setInputFiles(file);
    await one.tap("Make a new table");
    await answer(one, "Operator’s key", OPERATOR_KEY);
    await one.sees("Deal 1 of 4");
    expect(await one.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(OPERATOR_KEY);
  });
});
