// The New game form and the Rules screen, which are drawn from what the service says of each game.

import { ABC, expect, FIVE, SMALL, test } from "./harness/fixtures.js";
import { inSight, inspect } from "./harness/inspect.js";
import { anyOf, buttons, names } from "./harness/locators.js";
import { GAME_MENU, TO } from "./harness/ways.js";

const nameField = (phone) => phone.page.getByLabel("New name");

test("a newcomer starts a game in one screen, and the next one in seven taps", async ({ newPhone }) => {
  const one = await (await newPhone(SMALL)).open();
  const whole = () =>
    anyOf(buttons(one.main, { name: /^(Komet|Svarteper|Points|Start|Change the seats)/ }), nameField(one));
  await inSight(one, whole(), 6, "welcome");
  await one.addNames("Anna, Bo, Cia, Dag och Eva");
  await one.shows(one.seating.getByRole("listitem"), ["Anna deals", "Bo", "Cia", "Dag", "Eva"]);
  await inSight(one, whole(), 6, "welcome-seated");
  await one.tap("Start Komet");
  await one.shows(names(one.balances), FIVE);

  await one.tap(TO.newGame);
  await inSight(one, whole().or(one.knownNames), 11, "new-game");
  expect(await one.countTaps(() => one.tap("Svarteper", ...FIVE, "Start Svarteper"))).toBe(7);
  await one.sees("Svarteper", one.heading);
});

test("pasted lines become players, whose seats can be changed", async ({ newPhone }) => {
  const one = await (await newPhone()).open();
  await one.page.evaluate(() => document.body.append(document.createElement("textarea")));
  await one.page.locator("textarea").fill("Bo Ek\r\n\nCia and Dag\n");
  for (const keys of ["Control+A", "Control+C"]) await one.page.keyboard.press(keys);
  await nameField(one).fill("Anna");
  for (const keys of ["Control+V", "Enter"]) await nameField(one).press(keys);
  await one.shows(names(one.seating), ["Anna", "Bo Ek", "Cia", "Dag"]);
  await one.tap("Change the seats", "Move Bo Ek up", "Remove Cia", "OK", "Start Komet");
  await one.shows(names(one.balances), ["Bo Ek", "Anna", "Dag"]);
});

test("a long name and a 13th player are refused as they are added, and stay in the field", async ({ sitDown }) => {
  const [, one] = await sitDown("komet", ["Ek, Jr", "Bo"]);
  const [long, others] = ["Å".repeat(41), [..."ACDEFGHIJK"]];
  await one.tap(TO.newGame);
  await one.addNames(`${long}, A`);
  await one.shows(one.alerts, [/will not do as a name/]);
  await expect(nameField(one)).toHaveValue(long);
  await one.addNames("Ek, Jr", `${others.slice(1)}, L, M, N`);
  await one.shows(one.alerts, ["A game needs 2 to 12 players, not 13."]);
  await expect(nameField(one)).toHaveValue("M, N");
  await expect(one.button("Start")).toBeDisabled();
  await nameField(one).clear();
  await one.tap("Bo");
  await one.sees("not 13", one.dialog);
  await one.tap("OK", "Start Komet");
  await one.shows(names(one.balances), ["A", "Ek, Jr", ...others.slice(1), "L"]);
});

test("a list that is added before the referee has come is parted when it comes", async ({ newPhone }) => {
  const one = await newPhone();
  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await one.page.route("**/referee.wasm", (route) => isLetThrough.then(() => route.continue()));
  await one.visit();
  await one.addNames("A, B", "C");
  await one.tap("Start Komet");
  await one.sees("The referee is on its way");
  letThrough();
  await one.shows(names(one.balances), ABC);
});

test("with no game yet, each tab says what will come, and the names wait", async ({ newPhone }) => {
  const one = await (await newPhone()).open();
  await one.addNames(...ABC);
  for (const [tab, text] of [
    ["Table", "The first game that you start makes one"],
    ["Season", "who owes whom"],
    ["Sheet", "Every deal gets a row"],
  ]) {
    await one.tap(tab);
    await one.sees(text);
  }
  await one.tap("Start a game");
  await one.shows(names(one.seating), ABC);
});

test("the buzz can be switched off, and stays off", async ({ sitDown }) => {
  const [, one] = await sitDown("komet", ABC);
  const buzzes = () => one.page.evaluate(() => window.buzzes);
  await one.page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes;
  });
  await one.reload();
  await one.refereed();
  await one.tap("ace of diamonds", "B", "Table");
  expect(await buzzes()).toBe(1);
  await one.page.getByRole("switch", { name: "Buzz" }).tap();
  await one.reload();
  await one.tap("Play", "king of diamonds", "C");
  await one.shows(one.takers, ["B", "C"]);
  expect(await buzzes()).toBe(0);
});

test("the referee says when two names are the same, for a new game and for new seats", async ({ newPhone }) => {
  const one = await (await newPhone()).open();
  await one.addNames("O'Brien", "Strauß");
  for (const [twin, first] of [
    ["O’Brien", "O'Brien"],
    ["STRAUSS", "Strauß"],
    ["O'Brien", "O'Brien"],
  ]) {
    await one.addNames(twin);
    await one.sees(`${first} is already listed`);
    await one.shows(names(one.seating), ["O'Brien", "Strauß"]);
  }
  await one.page.getByLabel("New name").fill("o’brien");
  await one.tap("Start Komet");
  await one.shows(names(one.balances), ["O'Brien", "Strauß"]);

  await one.tap(GAME_MENU, "Change players");
  await one.addNames("O’BRIEN");
  await one.sees("O'Brien is already listed");
  await expect(one.button("Save")).toBeDisabled();
});

test("Komet's house rules go from the form to the Rules screen", async ({ server, newPhone }) => {
  const table = await server.table();
  const one = await (await newPhone()).open(table.keys.play);
  await one.addNames(...ABC);
  await one.unfold("House rules");
  await expect(one.page.getByLabel("Starting chips")).toHaveAttribute("placeholder", "100");
  await one.page.getByLabel("Laps").fill("0");
  await one.shows(one.dock.getByRole("alert"), ["Laps: choose a whole number from 1 to 1000."]);
  await one.page.getByLabel("Laps").fill("3");
  await one.page.getByRole("textbox", { name: "king of diamonds" }).fill("0");
  await one.page.getByRole("switch", { name: "Anyone may play the comet" }).tap();
  await one.tap("Start Komet");
  await one.shows(one.dealer, ["deals −11"]);
  await one.tap(TO.rules);
  const refill = (await server.call("GET", "/kinds")).kinds[0].house_rules.find(({ name }) => name === "refill");
  await one.shows(one.facts, ["3", "100", "Yes", refill.choices.add, "Yes"]);
  await one.shows(one.stakes, ["5", "0", "3", "2", "1"]);
});

test("a deck brings its own rules and defaults, and drops those of the one before", async ({ server, newPhone }) => {
  const table = await server.table();
  const one = await (await newPhone()).open(table.keys.play);
  const field = (name) => one.page.getByRole("combobox", { name });
  await one.tap("Svarteper");
  await one.addNames(...ABC);
  await one.unfold("House rules");
  await field("Card taken out").selectOption("2H");
  await field(/^Deck/).selectOption("old_maid");
  expect([await field("Card taken out").inputValue(), await field("A pair is").inputValue()]).toStrictEqual([
    "QC",
    "rank",
  ]);
  await field(/^Deck/).selectOption("joker");
  expect(await field("Card taken out").count()).toBe(0);
  await one.page.getByRole("switch", { name: "The referee follows" }).tap();
  await one.tap("Start Svarteper");
  await one.sees("Deal 1");
  await one.tap(TO.rules);
  const pair = "Same rank, both red or both black";
  const order = ["The player left of the dealer", "The next player offers"];
  await one.shows(one.facts, [
    "No set length",
    "With a joker, 53 cards",
    pair,
    ...order,
    "No",
    "The hand on their right",
    "",
  ]);
  await expect(one.facts.getByRole("img")).toHaveAccessibleName("joker");
});

test("house rules that a phone kept in format 1 still hold", async ({ server, newPhone }) => {
  const table = await server.table();
  const one = await newPhone();
  const values = { laps: "1", AD: "9", comet_after_stop: "yes", starting_chips: "" };
  await one.page.addInitScript(
    (drafts) => {
      localStorage["kortbord.drafts"] ??= JSON.stringify(drafts);
    },
    { "rules-komet": { scope: "", values } },
  );
  await one.open(table.keys.play);
  await one.addNames(...ABC);
  await one.tap("Start Komet");
  await one.sees("Deal 1 of 3");
  const stakes = { AD: 9, KD: 4, QD: 3, JD: 2, "10D": 1 };
  await one.settled();
  expect((await table.get()).rules).toStrictEqual({
    laps: 1,
    starting_chips: 100,
    stakes,
    comet_after_stop: true,
    refill: "add",
    comet_closes_stakes: true,
    opening_star: { AD: 0, KD: 0, QD: 0, JD: 0, "10D": 0 },
  });
});

test("a topped-up star that stays open is carried on only when asked", async ({ server, newPhone }) => {
  const table = await server.table();
  const one = await (await newPhone()).open(table.keys.play);
  const dealing = async (deal, dealer, pays) => {
    await one.shows(one.heading, [`Deal ${deal} of 6 Komet · ${dealer} deals`]);
    await one.shows(one.dealer, [`deals −${pays}`]);
  };
  await one.addNames(...ABC);
  await one.unfold("House rules");
  await one.page.getByRole("combobox").selectOption("top_up");
  await one.page.getByRole("switch", { name: /comet closes/i }).tap();
  await one.page.locator("details details summary").tap();
  await one.page.locator("details details input").first().fill("12");
  await inspect(one, "house-rules");
  await one.tap("Start Komet");
  await dealing(1, "A", 10);
  await one.shows(one.chips, ["12", "4", "3", "2", "1"]);
  await one.tap("Komet!", "king of diamonds", "B");
  await one.endDeal({ A: 1, B: "Out", C: 2 });
  await dealing(2, "B", 4);

  await one.tap(GAME_MENU, "Finish the game", "Yes");
  await inspect(one, "again");
  await one.tap("Options");
  for (const name of ["Keep the 18 chips", "Let B deal first"]) await one.page.getByRole("switch", { name }).tap();
  await inspect(one, "again-options");
  await one.tap("Start Komet");
  await dealing(1, "B", 4);
  await one.shows(one.chips, ["12", "4", "3", "2", "1"]);
  await one.tap(TO.rules);
  await inspect(one, "carried-rules");

  await one.tap(TO.newGame, "Same again");
  await dealing(1, "B", 15);
  await one.tap(TO.newGame, ...ABC, "Start Komet");
  await dealing(1, "A", 15);
  await one.settled();
  const rules = (await table.games()).map(({ rules }) => `${rules.refill} ${rules.opening_star.AD}`);
  expect(rules).toStrictEqual(["top_up 0", "top_up 0", "top_up 12", "top_up 12"]);
});
