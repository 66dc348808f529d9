import { expect, FIVE, NETWORK_FAILURES, SMALL, STALE_OR_OFFLINE, THREE, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { inSight, inspect } from "./harness/inspect.js";
import { anyOf, bodyRows, buttons, inTone } from "./harness/locators.js";
import { GAME_MENU, TO } from "./harness/ways.js";

const KEYS = { "-": "Minus", "+": "Plus", ">": "Next", "<": "Erase", "*": "Others 0" };

const press = (phone, keys, names = KEYS) => phone.tapIn(phone.keypad, ...[...keys].map((key) => names[key] ?? key));

async function score(phone, keys) {
  await phone.tap("Enter points");
  await press(phone, keys);
  await phone.tap("Save");
}

test("a game with a title is started, scored, mended and won, while another phone watches", async ({
  server,
  newPhone,
}) => {
  const table = await server.table();
  const phone = await (await newPhone(SMALL)).open(table.keys.play);
  await phone.tap("Points");
  await phone.page.getByLabel("The game’s name").fill("<b>x</b>");
  await phone.page.getByLabel("Ends at score").fill("30");
  await phone.page.getByLabel("The winner has").selectOption("lowest");
  await phone.addNames(...THREE);
  await phone.sees("The game ends when someone has 30", phone.dock.getByRole("status"));
  await phone.page.evaluate(() => scrollTo(0, 0));
  await inspect(phone, "points-start");
  await phone.tap("Start <b>x</b>");
  await phone.sees("The lowest score wins");
  await phone.settled();
  const watcher = await (await newPhone()).open(table.keys.watch);

  expect(await phone.countTaps(() => score(phone, "12>-3>0"))).toBe(9);
  await watcher.sees("Anna +12, Bo −3, Cia 0", watcher.result);
  await inspect(watcher, "points-watch");
  await score(phone, "19<1>4-*");
  await phone.tap("Undo", "Redo");
  await phone.shows(phone.balanceFigures, ["23", "−7", "0"]);
  await phone.shows(bodyRows(phone.page.getByRole("table", { name: "The last deals" })), [
    "1 12 −3 0",
    "2 11 −4 0",
    "3 · · ·",
  ]);

  await phone.tap(TO.amend(1), "Bo");
  await inspect(phone, "points-amend");
  await press(phone, "-");
  await phone.shows(phone.boxFigures, ["12", "3", "0"]);
  await press(phone, "8");
  await phone.shows(phone.boxFigures, ["12", "−8", "0"]);
  await phone.tap("Bo");
  await press(phone, "5");
  await phone.tap("Save", TO.mend(2, "Add"));
  await press(phone, "1*");
  await inspect(phone, "points-insert");
  await phone.tap("Save");
  await phone.shows(phone.totals, ["24 3rd", "1 2nd", "0 1st"]);
  await inspect(phone, "points-sheet");
  await phone.tap("Play");
  await score(phone, "6*");
  await watcher.shows(watcher.winners, ["Cia wins"]);
  await inspect(phone, "points-over");
  expect(await table.scores()).toStrictEqual({ Cia: 0, Bo: 1, Anna: 30 });
  await phone.tap("Season");
  await phone.sees("<b>x</b>", phone.page.getByRole("region"));
  expect(await phone.button("Order by: Net chips").count()).toBe(0);
  await inspect(phone, "points-season");
});

test("a box that is empty or too full is not saved, and a double tap is two digits but one deal", async ({
  sitDown,
}) => {
  const [table, phone] = await sitDown("points", THREE);
  await phone.tap("Enter points");
  await phone.button("1").dblclick();
  await press(phone, ">->");
  await phone.sees("Points are missing for Bo and Cia");
  await expect(phone.button("Save")).toBeDisabled();
  await phone.reload();
  await phone.refereed();
  await phone.scoring.focus();
  await phone.page.keyboard.type("99999999\n\n07");
  await phone.shows(phone.boxFigures, ["11", "−7", "99999999"]);
  await phone.sees("The points for Cia must be", inTone(phone.verdict, "refusal"));
  await inspect(phone, "points-refused");
  await phone.tap("Cia");
  await press(phone, "2");
  await phone.shows(phone.boxes.locator("small"), ["total 11", "total −7", "total 2"]);
  await phone.button("Save").dblclick();
  await phone.settled();
  expect(await table.types()).toStrictEqual(["deal", "points"]);
  expect(await table.scores()).toStrictEqual({ Anna: 11, Cia: 2, Bo: -7 });
});

test("five players, the keypad and Save fit 375 × 667 in every language", async ({ server, newPhone }) => {
  for (const [locale, enter, next] of [
    ["en-GB", "Enter points", "Next"],
    ["sv-SE", "För in poäng", "Nästa"],
    ["nb-NO", "Registrer poeng", "Neste"],
  ]) {
    const players = ["Bestemor", "Bestefar", "Kristoffer", "Karl Johan Wennerström", "Ola"];
    const table = await server.table("points", players, { title: "Chicago", ends_at: 52 });
    await table.deal({ type: "points", points: Object.fromEntries(players.map((player, n) => [player, 7 - 3 * n])) });
    const one = await (await newPhone({ ...SMALL, locale })).open(table.keys.play);
    await inSight(one, anyOf(one.balances, one.main.getByRole("row"), buttons(one.dock)), 11, `points-table-${locale}`);
    await one.tap(enter);
    const all = anyOf(one.boxes, buttons(one.keypad), buttons(one.dock));
    await inSight(one, all, 21, `points-empty-${locale}`);
    await press(one, "12>3>1000000>4>5", { ">": next });
    await inSight(one, all, 21, `points-filled-${locale}`);
    await inspect(one, `points-keypad-${locale}`);
  }
});

test("other points for the same deal from a phone that was away are put to the table", async ({ sitDown }) => {
  const [table, phone] = await sitDown("points", THREE);
  phone.expectedFailures = STALE_OR_OFFLINE;
  phone.network.cut();
  await score(phone, "1>-2*");
  await table.deal({ type: "points", points: { Anna: 1, Bo: 2, Cia: 0 } });
  phone.network.mend();
  await expect(phone.button("Use this one")).toHaveAccessibleName("Use this one Points (Anna 1, Bo −2, Cia 0)");
  await phone.tap("Use this one", "Save");
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ Anna: 1, Cia: 0, Bo: -2 });
});

test("a phone alone keeps score with no network, in words too", async ({ newPhone, after }) => {
  const phone = await (await newPhone(await site(after))).open();
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.installed();
  phone.network.cut();
  await phone.addNames(...FIVE);
  await phone.tap("Points", "Start Points");
  await score(phone, "-5*");
  await phone.tap(GAME_MENU, "Say it in words");
  await phone.main.getByRole("textbox").fill("Bo got ten, the rest two");
  await phone.tap("Save", "Back");
  await phone.shows(phone.balanceFigures, ["−3", "10", "2", "2", "2"]);
});

test("what a keyboard types stays as it is, and only whole numbers are saved", async ({ sitDown }) => {
  const [table, phone] = await sitDown("points", ["Anna", "Bo"]);
  for (const text of ["1,5", "0.5", "12*5", "1 000"]) {
    await phone.tap("Enter points");
    await phone.page.keyboard.type(`${text}\n3`);
    await phone.shows(phone.boxFigures, [text, "3"]);
    await phone.sees(`Points are whole numbers, and “${text}” for Anna is not one.`);
    await expect(phone.button("Save")).toBeDisabled();
    if (text === "1,5") await inspect(phone, "points-not-whole");
    await phone.tap("Anna");
    await phone.tap("Back");
  }
  await phone.tap("Enter points");
  for (const key of ["-", "3", "Tab", "4"]) await phone.page.keyboard.press(key);
  await phone.tap("Save");
  await expect.poll(table.scores).toStrictEqual({ Anna: -3, Bo: 4 });
});

test("two quick taps on Next are two, and points that repeat the last are questioned", async ({ sitDown }) => {
  const [table, phone] = await sitDown("points", THREE);
  await phone.tap("Enter points");
  await phone.button("Next").dblclick();
  await press(phone, "7*");
  await phone.tap("Save");
  await score(phone, ">>7*");
  await phone.sees("Enter it a second time?", phone.dialog);
  await phone.tap("Cancel");
  expect(await table.scores()).toStrictEqual({ Anna: 0, Bo: 0, Cia: 7 });
  await phone.tap("Save", "Enter this too");
  await expect.poll(table.scores).toStrictEqual({ Anna: 0, Bo: 0, Cia: 14 });
});

test("text at 200% leaves the table, the keypad and a line's figures whole", async ({ server, newPhone }) => {
  const table = await server.table("points", FIVE);
  await table.deal({ type: "points", points: Object.fromEntries(FIVE.map((player, n) => [player, 70 - 30 * n])) });
  const phone = await (await newPhone(SMALL)).open(table.keys.play);
  await phone.page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await inspect(phone, "points-large-table");
  await phone.tap("Enter points");
  await press(phone, "125>-3*");
  await inSight(phone, anyOf(phone.boxes, buttons(phone.keypad)), 20, "points-large-fit");
  await inspect(phone, "points-large-keypad");
  await phone.tap("Save", GAME_MENU, "Say it in words");
  await inspect(phone, "points-large-say-empty");
  await phone.main.getByRole("textbox").fill("Bo got ten, the rest two");
  await phone.sees("= 47", phone.understood);
  await inspect(phone, "points-large-say");
});

test("a sum shows its result and the new total as it is typed, and waits through a look at the sheet", async ({
  server,
  newPhone,
}) => {
  const table = await server.table("points", THREE);
  await table.deal({ type: "points", points: { Anna: 100, Bo: 0, Cia: 0 } });
  const phone = await (await newPhone(SMALL)).open(table.keys.play);
  await phone.tap("Enter points");
  await press(phone, "12+5+-");
  await phone.shows(phone.boxFigures, ["17", "", ""]);
  await press(phone, "3");
  await phone.sees("12+5−3", phone.boxes);
  await inspect(phone, "points-sum");
  await press(phone, ">2-9");
  for (const way of [
    ["Look at the sheet", "Play"],
    ["Back", "Sheet", "Play"],
  ]) {
    await phone.tap(...way, "Enter points");
    await phone.shows(phone.boxes.locator("small"), ["total 114", "total −7", "total 0"]);
  }
  await phone.tap("Anna");
  await press(phone, "+1*");
  await phone.tap("Save");
  await expect.poll(table.scores).toStrictEqual({ Anna: 115, Cia: 0, Bo: -7 });
  await phone.tap("Undo", "Enter points");
  await phone.shows(phone.boxFigures, ["", "", ""]);
});

test("a game from 501 counts down on the keypad, to its end", async ({ server, newPhone }) => {
  const table = await server.table();
  const phone = await (await newPhone(SMALL)).open(table.keys.play);
  await phone.tap("Points");
  await phone.addNames("Anna", "Bo");
  await phone.page.getByLabel("Start score").fill("501");
  await expect(phone.page.getByLabel("The winner has")).toHaveValue("lowest");
  await phone.sees("down to 0", phone.dock.getByRole("status"));
  await phone.tap("Start Points");
  await score(phone, "60+20>+9");
  await phone.shows(phone.balanceFigures, ["421", "510"]);
  await phone.tap(TO.amend(1));
  await phone.shows(phone.boxFigures, ["−80", "9"]);
  await press(phone, "501");
  await phone.tap("Save", "Play");
  await phone.shows(phone.winners, ["Anna wins"]);
});

test("a penalty, a latecomer and other rules are entered with the server away", async ({ server, newPhone }) => {
  const table = await server.table("points", THREE);
  await table.deal({ type: "points", points: { Anna: 30, Bo: 10, Cia: 20 } });
  const phone = await (await newPhone(SMALL)).open(table.keys.play);
  await phone.refereed();
  await phone.settled();
  phone.expectedFailures = NETWORK_FAILURES;
  phone.network.cut();
  await phone.tap(GAME_MENU, "Rules", "Put the rules right");
  await expect(phone.button("Save")).toBeDisabled();
  await phone.page.getByLabel("The game’s name").fill("Hjärter");
  await phone.page.getByLabel("The winner has").selectOption("lowest");
  await inspect(phone, "points-change-rules");
  await phone.tap("Save", GAME_MENU, "Bonus or penalty", "Penalty", "Bo");
  await phone.page.getByLabel("Points", { exact: true }).fill("5");
  await phone.page.getByLabel("Reason").fill("<i>Revoke</i>");
  await phone.sees("Bo gets 5 extra points (<i>Revoke</i>)");
  await inspect(phone, "points-adjust");
  await phone.button("Save").dblclick();
  await phone.sees("Hjärter · Bo deals");
  await phone.tap(GAME_MENU, "Change players and seats");
  await phone.addNames("Dag", "Eva");
  await expect(phone.page.getByLabel("Dag starts at")).toHaveAttribute("placeholder", "30, level with the last");
  await phone.page.getByLabel("Eva starts at").fill("25");
  await inspect(phone, "points-latecomer");
  await phone.tap("Save", "Sheet");
  await phone.sees("from 25");
  await inspect(phone, "points-asides-sheet");
  phone.network.mend();
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ Bo: 15, Cia: 20, Eva: 25, Anna: 30, Dag: 30 });
});
