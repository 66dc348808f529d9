// Debts get paid: what is owed, the chip's value, recording, ticking, reopening, and households.

import { BO_OUT, expect, NETWORK_FAILURES, SMALL, THREE, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { inSight, inspect } from "./harness/inspect.js";
import { pressed } from "./harness/locators.js";
import { summarized } from "./harness/summaries.js";
import { GAME_MENU, TO } from "./harness/ways.js";

const IN_CHIPS = ["Anna pays Bo 12 chips", "Anna pays Cia 1 chip"];
const IN_MONEY = ["Anna pays Bo 6.00 kr", "Anna pays Cia 0.50 kr"];

const value = (phone) => phone.page.getByLabel("Another value");
const WORTH = "A chip is worth";
const unit = (phone) => pressed(phone.page.getByRole("group", { name: "Unit" }));
const tick = (phone, name) => phone.ticks.and(phone.page.getByRole("checkbox", { name })).tap();

/** A new phone plays a game of one deal, and opens Settle up. */
async function settlingUp(newPhone, options) {
  const phone = await (await newPhone({ ...SMALL, ...options })).open();
  await phone.addNames(...THREE);
  await phone.tap("Start Komet");
  await phone.endDeal(BO_OUT);
  await phone.tap(GAME_MENU, "Finish the game", "Yes", "Play");
  await phone.settled();
  await phone.tap("Settle up");
  return phone;
}

async function afterOneGame(server, newPhone, options) {
  const table = await server.table("komet", THREE);
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  await table.enter({ type: "finish" });
  return [table, await (await newPhone({ ...SMALL, ...options })).open(table.keys.play)];
}

for (const alone of [false, true]) {
  test(`nobody pays twice, ${alone ? "on a phone alone" : "on a server"}`, async ({ newPhone, after }) => {
    const one = await settlingUp(newPhone, alone && (await site(after)));
    await one.shows(one.debts, IN_CHIPS);
    await one.tap(WORTH);
    await value(one).fill("50");
    await one.sees("Is that 50 öre or 50 kr?");
    await expect(one.button("Save")).toBeDisabled();
    await inspect(one, "settle-which-unit");
    await one.tap("öre", "Save");
    await one.shows(one.debts, IN_MONEY);
    await inSight(one, one.debts.or(one.button(WORTH)).or(one.button("Record")), 4, "settle-owed");
    await one.tap("Record");
    await one.shows(one.ticks, IN_MONEY);
    await one.shows(one.debts, []);
    await tick(one, "Anna pays Bo");
    await one.sees("1 payment is left");
    await inspect(one, "settle-recorded");

    // Another evening: only the new game, at the value from last time, and what is still unpaid.
    await one.tap("Play", "Same again");
    await one.endDeal(BO_OUT);
    await one.settled();
    await one.reopen();
    await one.tap(TO.settle);
    await one.sees("Game 2 is not finished", one.notices);
    await one.shows(one.debts, IN_MONEY);
    await one.shows(one.button(WORTH), ["50 öre a chip"]);
    await one.shows(one.total, ["Still to pay 7.00 kr"]);
    await inspect(one, "settle-second");
    await tick(one, "Anna pays Cia");
    await one.sees("Everything is paid");
    await one.tap(TO.settle);
    await one.shows(one.debts, IN_MONEY);
    await one.shows(one.ticks, []);

    await one.tap("Earlier settlements");
    await tick(one, "Anna pays Cia");
    await one.sees("1 payment is left");
    await one.tap("More on settlement 1");
    await inspect(one, "settle-earlier");
    await one.tap("Reopen", "Reopen");
    await one.sees("No settlement is recorded");
    await one.back();
    await one.sees(/Anna .* Bo 6\.00 kr/, one.notices);
    await one.tap(WORTH);
    await value(one).fill("50 öre");
    await one.tap("Save");
    await one.shows(one.debts, ["Anna pays Bo 6.00 kr", "Anna pays Cia 1.00 kr"]);
    await one.tap("How it adds up");
    await one.shows(one.records.getByRole("columnheader"), [
      "Player",
      "Net chips",
      "From the star",
      "Already paid",
      "In all",
    ]);
    await inspect(one, "settle-reopened");
    await one.tap("OK", "Not paid?", "Not paid");
    await one.shows(one.debts, ["Anna pays Bo 12.00 kr", "Anna pays Cia 1.00 kr"]);
  });

  test(`a household settles as one, ${alone ? "on a phone alone" : "on a server"}`, async ({ newPhone, after }) => {
    const one = await settlingUp(newPhone, alone && (await site(after)));
    await one.tap("Households", "New household", "Cia");
    await expect(one.button("Save")).toBeDisabled();
    await one.tap("Anna");
    await inspect(one, "settle-household");
    await one.tap("Save");
    await one.sees("Cia settles for Anna", one.main);
    await one.tap("Back");
    await one.shows(one.debts, ["Cia pays Bo 12 chips"]);
    await inspect(one, "settle-households");
    await one.reload();
    await one.tap("Households", "Cia settles for Anna", "Bo", "Save");
    await one.sees("Cia settles for Anna and Bo", one.main);
    await one.tap("Back");
    await one.shows(one.debts, ["Nobody pays anything"]);
    await one.tap("Households", "Remove Cia, Anna and Bo", "Back");
    await one.shows(one.debts, IN_CHIPS);
  });
}

test("last time's kronor do not stay for a number that is typed over them", async ({ server, newPhone }) => {
  const [table, one] = await afterOneGame(server, newPhone);
  await table.call("POST", `/tables/${table.id}/settlements?chip_value=2`);
  await table.start("komet", THREE);
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  await one.tap(TO.settle);
  await one.shows(one.debts, ["Anna pays Bo 24.00 kr", "Anna pays Cia 2.00 kr"]);
  await one.tap(WORTH);
  await one.shows(unit(one), ["kr"]);
  await value(one).fill("50");
  await one.shows(unit(one), []);
  await expect(one.button("Save")).toBeDisabled();
  await value(one).fill("0,505");
  await one.sees("decimals");
  await expect(one.button("Save")).toBeDisabled();
  await one.tap("Cancel");
  await one.shows(one.debts, ["Anna pays Bo 24.00 kr", "Anna pays Cia 2.00 kr"]);
  await one.tap(WORTH);
  await value(one).fill("0,50");
  await one.shows(unit(one), ["kr"]);
  await value(one).press("Enter");
  await one.shows(one.debts, IN_MONEY);
  await one.tap(WORTH, "Only chips");
  await one.shows(one.debts, IN_CHIPS);
  await one.shows(one.total, ["Still to pay 26.00 kr + 13 chips"]);
  await expect(one.button("Record")).toBeEnabled();
});

test("when the last payment in kronor is ticked, what is left is still in kronor", async ({ server, newPhone }) => {
  const [, one] = await afterOneGame(server, newPhone);
  await one.tap(TO.settle);
  await one.tap(WORTH, "50 öre");
  await one.shows(one.debts, IN_MONEY);
  await one.tap("Record");
  for (const payment of ["Anna pays Bo", "Anna pays Cia"]) await tick(one, payment);
  await one.shows(one.total, ["Still to pay 0.00 kr"]);
});

test("a tick records the settlement, once however slow the server is, and nothing moves", async ({
  server,
  newPhone,
}) => {
  const [table, one] = await afterOneGame(server, newPhone);
  await one.tap("Season");
  await one.shows(one.button("Settle up"), ["Settle up Still to pay 13 chips 2 payments are left"]);
  await one.tap("Settle up");
  const boxes = one.debts.getByRole("checkbox");
  const before = await boxes.last().boundingBox();
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  await one.page.route(/\/settlements\?.*chip_value/, (route) => held.then(() => route.continue()));
  await boxes.first().tap();
  await boxes.last().tap();
  answer();
  await one.sees("Everything is paid");
  expect(await one.ticks.last().boundingBox()).toStrictEqual(before);
  await one.shows(one.total, ["Still to pay 0 chips"]);
  const { settlements } = await table.call("GET", `/tables/${table.id}/settlements`);
  expect(settlements.map(({ payments }) => payments.map(({ paid }) => paid))).toStrictEqual([[true, true]]);
  await one.tap("Back");
  await one.sees("Nobody owes anything");
});

test("five players' payments are in sight on a small phone, under a notice", async ({ server, newPhone }) => {
  const table = await server.table("komet", ["Anna", "Bo", "Cia", "Bestemor", "Eva Lindqvist"]);
  await table.tally("Bo", { Anna: 9, Cia: 8, Bestemor: 7, "Eva Lindqvist": 6 });
  const one = await (await newPhone(SMALL)).open(table.keys.play);
  await one.tap(TO.settle, WORTH, "50 öre");
  await one.sees("kr", one.total);
  await one.sees("not finished", one.notices);
  await inSight(one, one.debts.or(one.total).or(one.button("Record")), 6, "settle-five");
});

test("only what was on the screen is recorded", async ({ server, newPhone }) => {
  const [table, one] = await afterOneGame(server, newPhone);
  one.expectedFailures = /412/;
  await one.tap("Settle up");
  await one.shows(one.debts, IN_CHIPS);
  const amend = async (route) => {
    await table.enter({ type: "tally", winner: "Bo", cards_left: { Anna: 5, Cia: 4 }, amends: 1 });
    await route.continue();
  };
  await one.page.route(/\/settlements\?.*chip_value/, amend, { times: 1 });
  await one.tap("Record");
  await one.sees("nothing was recorded", one.alerts);
  await one.shows(one.debts, ["Anna pays Bo 14 chips", "Anna pays Cia 1 chip"]);
  expect((await table.call("GET", `/tables/${table.id}/settlements`)).settlements).toStrictEqual([]);
  await one.tap("Record");
  await one.shows(one.ticks, ["Anna pays Bo 14 chips", "Anna pays Cia 1 chip"]);
  await one.shows(one.alerts, []);
});

test("a watcher follows the ticks, and with the server away all is shown and nothing can be changed", async ({
  server,
  newPhone,
}) => {
  const [table, one] = await afterOneGame(server, newPhone);
  const watcher = await (await newPhone()).open(table.keys.watch);
  await watcher.tap(TO.settle);
  await watcher.shows(watcher.debts, IN_CHIPS);
  expect(await watcher.button("Record").count()).toBe(0);
  await expect(watcher.debts.getByRole("checkbox").first()).toBeDisabled();
  await one.tap("Settle up", "Record");
  await tick(one, "Anna pays Bo");
  await watcher.sees("1 payment is left");
  await expect(watcher.ticks.first()).toBeDisabled();

  one.expectedFailures = NETWORK_FAILURES;
  await summarized(one, table);
  one.network.cut();
  await one.tap("Play", "Same again");
  await one.endDeal({ Anna: "Out", Bo: 5, Cia: 4 });
  await one.tap(TO.settle);
  await one.sees("when the server is back", one.dock);
  await one.shows(one.summary, [/^1 game,/]);
  await one.sees("1 payment is left");
  await expect(one.ticks.first()).toBeDisabled();
  await expect(one.page.getByText("only the games that this phone has")).toHaveCount(0);
  await inspect(one, "settle-away");
  one.network.mend();
  await expect(one.button("Record")).toBeEnabled();
});

test("in Swedish too, the answer and the button are in sight on a small phone", async ({ server, newPhone }) => {
  const [table, one] = await afterOneGame(server, newPhone, { locale: "sv-SE" });
  await table.call("POST", `/tables/${table.id}/settlements?chip_value=1,50`);
  await table.enter({ type: "tally", winner: "Bo", cards_left: { Anna: 5, Cia: 4 }, amends: 1 });
  await one.tap("Gör upp");
  await one.shows(one.debts, ["Anna betalar Bo 3,00 kr"]);
  await one.shows(one.button("En mark är värd"), ["1,50 kr per mark"]);
  await inSight(one, one.debts.or(one.button("Spara uppgörelsen")), 2, "settle-swedish");
  await one.tap("Säsong");
  await one.sees("Marker netto");
  await inspect(one, "standings-swedish");
});

test("a phone that never got the table's summaries says that its figures are partial", async ({ server, newPhone }) => {
  const table = await server.table("komet", THREE);
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  const one = await newPhone();
  one.expectedFailures = NETWORK_FAILURES;
  await one.page.route("**/summaries", (route) => route.abort());
  await one.open(table.keys.play);
  one.network.cut();
  await one.tap(TO.settle);
  await one.sees("only the games that this phone has");
  await one.shows(one.debts, IN_CHIPS);
  await expect(one.button("Record")).toBeDisabled();
});
