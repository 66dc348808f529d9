import assert from "node:assert/strict";
import { evening, FIVE, NETWORK_FAILURES, THREE } from "./harness/evening.js";
import { site } from "./harness/hosts.js";
import { inSight, inspect } from "./harness/inspect.js";
import { eventually } from "./harness/phone.js";

const SMALL = { viewport: { width: 375, height: 667 } };
const KEYS = { "-": "Minus", ">": "Next", "<": "Erase", "*": "Others 0" };

const press = (phone, keys, names = KEYS) =>
  phone.tapIn(phone.page.locator(".keypad"), ...[...keys].map((key) => names[key] ?? key));

async function score(phone, keys) {
  await phone.tap("Enter points");
  await press(phone, keys);
  await phone.tap("Save");
}

evening("a game with a title is started, scored, mended and won, while another phone watches", async (scene) => {
  const table = await scene.server.table();
  const phone = await (await scene.phone(SMALL)).open(table.keys.play);
  await phone.tap("Points");
  await phone.page.getByLabel("The game’s name").fill("<b>x</b>");
  await phone.page.getByLabel("Ends at score").fill("30");
  await phone.page.getByLabel("The winner has").selectOption("lowest");
  await phone.addNames(...THREE);
  await phone.sees("The game ends when someone has 30", ".length");
  await phone.page.evaluate(() => scrollTo(0, 0));
  await inspect(phone, "points-start");
  await phone.tap("Start <b>x</b>");
  await phone.sees("The lowest score wins");
  await phone.settled();
  const watcher = await (await scene.phone()).open(table.keys.watch);

  assert.equal(await phone.countTaps(() => score(phone, "12>-3>0")), 9);
  await watcher.sees("Anna +12, Bo −3, Cia 0", ".result");
  await inspect(watcher, "points-watch");
  await score(phone, "19<1>4-*");
  await phone.tap("Undo", "Redo");
  await phone.shows(".score", ["−7", "0", "23"]);

  await phone.tap("Standings", /^1 Anna/, "Bo");
  await inspect(phone, "points-amend");
  await press(phone, "-");
  await phone.shows(".box b", ["12", "3", "0"]);
  await press(phone, "8");
  await phone.shows(".box b", ["12", "−8", "0"]);
  await phone.tap("Bo");
  await press(phone, "5");
  await phone.tap("Save", /^2 Anna/, "Add a forgotten deal");
  await press(phone, "1*");
  await inspect(phone, "points-insert");
  await phone.tap(/round the table/, "Save");
  await phone.shows(".score", ["0", "1", "24"]);
  await inspect(phone, "points-sheet");
  await phone.tap("Table");
  await score(phone, "6*");
  await watcher.shows("h1", ["Cia wins"]);
  await inspect(phone, "points-over");
  assert.deepEqual(await table.scores(), { Cia: 0, Bo: 1, Anna: 30 });
  await phone.tap("More", /^Standings over/);
  await phone.sees("<b>x</b>", "main .panel");
  assert.equal(await phone.button("By net chips").count(), 0);
  await inspect(phone, "points-season");
});

evening("a box that is empty or too full is not saved, and a double tap is two digits but one deal", async (scene) => {
  const [table, phone] = await scene.sitDown("points", THREE);
  await phone.tap("Enter points");
  await phone.button("1").dblclick();
  await press(phone, ">->");
  await phone.sees("Points are missing for Bo and Cia");
  assert.ok(await phone.button("Save").isDisabled());
  await phone.page.reload();
  await phone.refereed();
  await phone.page.locator(".scoring").focus();
  await phone.page.keyboard.type("99999999\n\n07");
  await phone.shows(".box b", ["11", "−7", "99999999"]);
  await phone.sees("The points for Cia must be", ".refusal");
  await inspect(phone, "points-refused");
  await phone.tap("Cia");
  await press(phone, "2");
  await phone.sees("New totals: Anna 11, Bo −7, Cia 2");
  await phone.button("Save").dblclick();
  await phone.settled();
  assert.deepEqual(await table.types(), ["deal", "points"]);
  assert.deepEqual(await table.scores(), { Anna: 11, Cia: 2, Bo: -7 });
});

evening("five players, the keypad and Save fit 375 × 667 in every language", async ({ server, phone }) => {
  for (const [locale, enter, next] of [
    ["en-GB", "Enter points", "Next"],
    ["sv-SE", "För in poäng", "Nästa"],
    ["nb-NO", "Registrer poeng", "Neste"],
  ]) {
    const players = ["Bestemor", "Bestefar", "Kristoffer", "Karl Johan Wennerström", "Ola"];
    const table = await server.table("points", players, { title: "Chicago", ends_at: 52 });
    await table.deal({ type: "points", points: Object.fromEntries(players.map((player, n) => [player, 7 - 3 * n])) });
    const one = await (await phone({ ...SMALL, locale })).open(table.keys.play);
    await inSight(one, ".standings tbody tr, .dock button", 6, `points-table-${locale}`);
    await one.tap(enter);
    const all = ".box, .keypad button, .dock button";
    await inSight(one, all, 21, `points-empty-${locale}`);
    await press(one, "12>3>1000000>4>5", { ">": next });
    await inSight(one, all, 21, `points-filled-${locale}`);
    await inspect(one, `points-keypad-${locale}`);
  }
});

evening("other points for the same deal from a phone that was away are put to the table", async ({ sitDown }) => {
  const [table, phone] = await sitDown("points", THREE);
  phone.expectedFailures = /412|net::ERR_/;
  phone.network.cut();
  await score(phone, "1>-2*");
  await table.deal({ type: "points", points: { Anna: 1, Bo: 2, Cia: 0 } });
  phone.network.mend();
  await phone.sees("Points (Anna 1, Bo −2, Cia 0)");
  await phone.tap("Use this one", "Save");
  await phone.settled();
  assert.deepEqual(await table.scores(), { Anna: 1, Cia: 0, Bo: -2 });
});

evening("a phone alone keeps score with no network, in words too", async (scene) => {
  const phone = await (await scene.phone(await site(scene.after))).open();
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.installed();
  phone.network.cut();
  await phone.addNames(...FIVE);
  await phone.tap("Points", "Start Points");
  await score(phone, "-5*");
  await phone.tap("More", "Say it in words");
  await phone.page.locator("main input").fill("Bo got ten, the rest two");
  await phone.tap("Save", "Back to the table");
  await phone.shows(".score", ["10", "2", "2", "2", "−3"]);
});

evening("what a keyboard types stays as it is, and only whole numbers are saved", async ({ sitDown }) => {
  const [table, phone] = await sitDown("points", ["Anna", "Bo"]);
  for (const text of ["1,5", "0.5", "12+5", "12-5", "1 000"]) {
    await phone.tap("Enter points");
    await phone.page.keyboard.type(`${text}\n3`);
    await phone.shows(".box b", [text.replace("-", "−"), "3"]);
    await phone.sees(`Points are whole numbers, and “${text}” for Anna is not one.`);
    assert.ok(await phone.button("Save").isDisabled());
    if (text === "1,5") await inspect(phone, "points-not-whole");
    await phone.tap("Cancel");
  }
  await phone.tap("Enter points");
  for (const key of ["-", "3", "Tab", "4"]) await phone.page.keyboard.press(key);
  await phone.tap("Save");
  await eventually(table.scores, { Anna: -3, Bo: 4 });
});

evening("two quick taps on Next are two, and points that repeat the last are questioned", async ({ sitDown }) => {
  const [table, phone] = await sitDown("points", THREE);
  await phone.tap("Enter points");
  await phone.button("Next").dblclick();
  await press(phone, "7*");
  await phone.tap("Save");
  await score(phone, ">>7*");
  await phone.sees("Enter it a second time?", "dialog");
  await phone.tap("Cancel");
  assert.deepEqual(await table.scores(), { Anna: 0, Bo: 0, Cia: 7 });
  await phone.tap("Save", "Enter this too");
  await eventually(table.scores, { Anna: 0, Bo: 0, Cia: 14 });
});
