// The server's log has moved on while entries waited. None is thrown away unasked.

import { BO_OUT, expect, STALE_OR_OFFLINE, THREE, test } from "./harness/fixtures.js";
import { inspect } from "./harness/inspect.js";
import { bodyRows, pressed } from "./harness/locators.js";
import { TO } from "./harness/ways.js";

/** The phone does `here` with no network, the server gets `there`, and they meet again. */
async function part(sitDown, here, there, rules) {
  const [table, phone] = await sitDown("komet", THREE, rules);
  phone.expectedFailures = /40[49]|412|net::ERR_/;
  phone.network.cut();
  await here(phone);
  await there(table);
  phone.network.mend();
  await phone.sees("Choose what counts");
  return [table, phone];
}

const twoDeals = async (phone) => {
  await phone.endDeal(BO_OUT);
  await phone.endDeal({ Anna: "Out", Bo: 1, Cia: 2 });
};
const ciaOut = (table) => table.tally("Cia", { Anna: 1, Bo: 1 });
/** Each player's score on the other phone, on this one, and after saving. */
const sides = (phone) => bodyRows(phone.page.getByTestId("sides"));
const winners = async (table) => (await table.get("/sheet")).rows.flatMap(({ winner }) => winner ?? []);

test("a late claim belongs to the deal that it was made in", async ({ sitDown }) => {
  const [table, phone] = await part(sitDown, (phone) => phone.tap("ace of diamonds", "Anna"), ciaOut);
  await phone.sees("this changes that deal");
  await inspect(phone, "compare-late");
  await phone.button("Save").dblclick();
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ Cia: 102, Bo: 99, Anna: 89 });
  expect((await table.get()).phase).toBe("between_deals");
});

for (const [choice, expected] of [
  ["Keep theirs", ["Cia", "Anna"]],
  ["Use this one", ["Bo", "Anna"]],
  ["It was another deal", ["Cia", "Bo", "Anna"]],
]) {
  test(`both sides ended deal 1: ${choice}`, async ({ sitDown }) => {
    const [table, phone] = await part(sitDown, twoDeals, ciaOut);
    await phone.sees("Cia goes out (Anna 1, Bo 1)", phone.button("Keep theirs"));
    await phone.sees("Bo goes out (Anna 3, Cia 4)", phone.button("Use this one"));
    await phone.tap(choice);
    await phone.reopen();
    await phone.shows(pressed(phone.body).locator("b"), [choice]);
    await phone.tap("Save");
    if (choice === "Keep theirs") {
      await inspect(phone, "compare-leave-out");
      await phone.sees("Bo goes out (Anna 3, Cia 4)", phone.dialog);
      await phone.tap("Yes");
    }
    await phone.sees(`Deal ${expected.length + 1} of 6`);
    await phone.settled();
    expect(await winners(table)).toStrictEqual(expected);
  });
}

test("deals that lack a player whom another phone seated can be changed", async ({ sitDown }) => {
  const seatDan = (table) => table.enter({ type: "seating", players: [...THREE, "Dan"] });
  const [table, phone] = await part(sitDown, twoDeals, seatDan);
  await inspect(phone, "compare-refused");
  for (const deal of [0, 1]) {
    await expect(phone.button("Save")).toBeDisabled();
    await phone.button("Change").nth(deal).tap();
    await phone.fillHands({ Dan: 5 });
    await phone.tap("Save");
  }
  await phone.shows(sides(phone), ["Anna 100 85 90", "Bo 100 91 96", "Cia 100 94 94", "Dan 100 – 90"]);
  await phone.tap("Save");
  await phone.sees("Deal 3 of 8");
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ Bo: 96, Cia: 94, Anna: 90, Dan: 90 });
});

test("deals past the game's end get one more lap", async ({ sitDown }) => {
  const [table, phone] = await part(sitDown, twoDeals, (table) => table.enter({ type: "finish" }), { laps: 1 });
  await phone.button("One more lap").first().tap();
  await phone.tap("Save");
  await phone.sees("Deal 3 of");
  await phone.settled();
  expect(await winners(table)).toStrictEqual(["Bo", "Anna"]);
});

test("an undo takes back what it was meant to, or nothing", async ({ sitDown }) => {
  const here = async (phone) => {
    phone.network.mend();
    await phone.tap("ace of diamonds", "Anna");
    await phone.settled();
    phone.network.cut();
    await phone.tap("Undo");
  };
  const [table, phone] = await part(sitDown, here, (table) => table.enter({ type: "comet_played" }));
  await phone.sees("Undone: Anna takes the stake");
  await phone.tap("Save", "Yes");
  await phone.sees("Played", phone.star);
  await phone.settled();
  expect(await table.types()).toStrictEqual(["deal", "claim", "comet_played"]);
});

test("mends, a redo and a join are put in words on both sides", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  phone.expectedFailures = STALE_OR_OFFLINE;
  await ciaOut(table);
  await table.tally("Bo", { Anna: 2, Cia: 2 });
  await phone.sees("Deal 3 of 6");
  phone.network.cut();
  await phone.tap("ace of diamonds", "Anna", "ace of diamonds", "Bo", "Undo", "Redo");
  const result = { type: "tally", winner: "Anna", cards_left: { Bo: 5, Sia: 6 } };
  await table.enter({ type: "insert", before: 1, players: ["Anna", "Bo", "Sia"], result });
  await table.enter({ type: "restate", deal: 3, dealer: "Anna" });
  await table.enter({ type: "strike", deal: 2 });
  await table.rename("Sia", "Cia", true);
  phone.network.mend();
  for (const said of [
    "A forgotten deal is added before this one (Anna deals; Anna, Bo and Sia): Anna goes out (Bo 5, Sia 6)",
    "(Anna deals; Anna, Bo and Cia)",
    "The deal is crossed out",
    "Sia and Cia become one player",
    "It was Bo who played the ace of diamonds",
  ])
    await phone.sees(said, phone.main);
  await inspect(phone, "compare-mends");
  await phone.tap("Save");
  await phone.shows(phone.takers, ["Bo"]);
  await phone.settled();
  expect((await table.get()).komet.stakes_taken).toStrictEqual({ AD: "Bo" });
});

test("the phone's side can be kept as a separate game", async ({ sitDown }) => {
  const [table, phone] = await part(sitDown, twoDeals, ciaOut);
  await phone.tap("Keep as a separate game", "Yes");
  await phone.sees("Deal 3 of 6");
  await phone.settled();
  expect(await winners(table)).toStrictEqual(["Bo", "Anna"]);
  expect((await table.games()).map(({ deals_done }) => deals_done)).toStrictEqual([2, 1]);
});

test("it is dropped only after a confirmation, and is pointed to from a later game", async ({ sitDown }) => {
  const [table, phone] = await part(sitDown, twoDeals, ciaOut);
  await phone.tap("Drop this phone", "Cancel");
  await table.start("svarteper", THREE);
  await phone.tap(TO.running, /2\. Svarteper/);
  await phone.sees("Who was left");
  await phone.tap("Entries in game 1 wait", "Drop this phone", "Drop for good");
  await phone.sees("Deal 2 of 6");
  await phone.settled();
  expect((await table.games()).map(({ seq }) => seq)).toStrictEqual([0, 2]);
});

test("a game that was deleted meanwhile can be kept", async ({ sitDown }) => {
  const remove = async (table) => table.call("DELETE", `/games/${(await table.get()).id}`);
  const [table, phone] = await part(sitDown, twoDeals, remove);
  await phone.sees("deleted on the server");
  await phone.tap("Keep as a separate game", "Yes");
  await phone.sees("Deal 3 of 6");
  await phone.settled();
  expect(await winners(table)).toStrictEqual(["Bo", "Anna"]);
});

test("a choice that was saved is not made again when its entries meet a second dispute", async ({ sitDown }) => {
  const [table, phone] = await part(sitDown, twoDeals, ciaOut);
  await phone.tap("It was another deal");
  phone.network.cut();
  await phone.tap("Save");
  await phone.sees("Deal 4 of 6");
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  phone.network.mend();
  await phone.sees("It counts once", phone.connection);
  await phone.settled();
  expect(await winners(table)).toStrictEqual(["Cia", "Bo", "Anna"]);
});

test("the same deal from two phones stops nothing, not even the form that is open", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  phone.expectedFailures = STALE_OR_OFFLINE;
  phone.network.cut();
  await phone.tap("ace of diamonds", "Anna");
  await phone.shows(phone.waiting, ["Not sent yet"]);
  await twoDeals(phone);
  await phone.shows(phone.waiting, ["2 deals not sent yet"]);
  await phone.tap("End of the deal");
  await phone.fillHands({ Cia: "Out" });
  await table.deal({ type: "tally", winner: "Bo", cards_left: { Anna: 3, Cia: 4 }, stakes: { AD: "Anna" } });
  phone.network.mend();
  await phone.sees("It counts once", phone.connection);
  await phone.fillHands({ Anna: 1, Bo: 1 });
  await phone.tap("Save");
  await phone.settled();
  expect(await winners(table)).toStrictEqual(["Bo", "Anna", "Cia"]);
});

for (const [choice, expected] of [
  ["Count it once", ["Cia", "Bo", "Anna"]],
  ["It was another deal", ["Cia", "Bo", "Bo", "Anna"]],
]) {
  test(`the other phone has a result under another number: ${choice}`, async ({ sitDown }) => {
    const there = (table) => ciaOut(table).then(() => table.tally("Bo", { Anna: 3, Cia: 4 }));
    const [table, phone] = await part(sitDown, twoDeals, there);
    await phone.sees("The other phone has the same, as deal 2", phone.panel("Deal 1"));
    await phone.shows(pressed(phone.body), ["Count it once"]);
    await phone.tap("It was another deal", choice, "Save");
    await phone.settled();
    expect(await winners(table)).toStrictEqual(expected);
  });
}

test("a deal that the other phone missed goes in its place", async ({ sitDown }) => {
  const [table, phone] = await part(sitDown, twoDeals, (table) => table.tally("Anna", { Bo: 1, Cia: 2 }));
  await phone.sees("The other phone lacks this deal");
  await phone.shows(sides(phone), ["Anna 88 85 85", "Bo 99 91 91", "Cia 98 94 94"]);
  await phone.tap("Save");
  await phone.settled();
  expect(await winners(table)).toStrictEqual(["Bo", "Anna"]);
});

test("a deal that was changed under names that have since gone is offered as it was entered", async ({ sitDown }) => {
  const seatDan = (table) => table.enter({ type: "seating", players: [...THREE, "Dan"] });
  const [table, phone] = await part(sitDown, (phone) => phone.endDeal(BO_OUT), seatDan);
  await phone.tap("Change");
  await phone.fillHands({ Dan: 5 });
  await phone.tap("Save");
  await table.rename("Bo", "Bosse");
  await phone.sees("Bosse goes out (Anna 3, Cia 4)");
});
