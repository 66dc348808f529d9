// The Sheet tab's grid, and why a deal's chips moved.

import { ABC, expect, FIVE, SMALL, THREE, test } from "./harness/fixtures.js";
import { inSight, inspect } from "./harness/inspect.js";
import { bodyRows, buttons } from "./harness/locators.js";

const scroll = (phone, left, top) => phone.sheet.evaluate((it, to) => it.parentNode.scrollTo(to), { left, top });
const elements = (phone) => phone.main.locator("*").count();
const heads = (phone) => phone.sheet.getByRole("columnheader").filter({ has: phone.page.getByTestId("name") });

async function playDeals(table, players, deals) {
  const cards_left = Object.fromEntries(players.slice(1).map((player) => [player, 1]));
  for (let deal = 0; deal < deals; deal++) await table.tally(players[0], cards_left);
}

test("every kind of row, with the totals and the places", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  await phone.tap("Sheet");
  await phone.sees("No deals yet");
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  await table.enter({ type: "transfer", from: "Bo", to: "Cia", chips: 2, reason: "a fine" });
  await table.enter({ type: "seating", players: ["Bo", "Cia", "Dag"] });
  await table.deal({ type: "claim", player: "Dag", card: "AD" });
  await phone.shows(heads(phone), [...THREE, "Dag"]);
  await phone.shows(phone.sheetRows, ["1 −18 +7 −4", "−2 +2", "leaves joins", "2 −15 0 +10"]);
  await phone.shows(phone.totals, ["82 has left", "90 3rd", "98 2nd", "110 1st"]);
  const cells = phone.sheetRows.first().getByRole("cell");
  await phone.shows(cells.filter({ has: phone.page.getByRole("img", { name: "dealt" }) }), ["−18"]);
  await phone.shows(cells.locator("b"), ["+7"]);

  await phone.tap("Bo gives Cia");
  await phone.sees("a fine", phone.dialog);
  await phone.tap("OK", "2");
  await phone.sees("Dag takes 10 chips on the ace", phone.dialog);
  await phone.tap("OK", "Undo");
  await phone.shows(phone.totals, ["82 has left", "105 1st", "98 3rd", "100 2nd"]);
  await phone.tap("Standings");
  await phone.shows(bodyRows(phone.standings), ["1 Bo 105", "2 Dag 100", "3 Cia 98", "4 Anna has left 82"]);
  await phone.tap("OK", "Share the sheet");
  expect(await phone.saved("CSV with commas")).toContain("a fine");
});

test("a tap anywhere on a deal says why, player by player, and a watcher can mend nothing", async ({
  server,
  newPhone,
}) => {
  const table = await server.table("komet", THREE);
  await table.tally("Bo", { Anna: 3, Cia: 4 }, { comet_holder: "Cia", stakes: { AD: "Anna" } });
  const phone = await (await newPhone()).open(table.keys.watch);
  await phone.tap("Sheet");
  await phone.sheetRows.getByRole("cell").last().tap();
  await phone.shows(phone.moves, [
    "1 Bo +11 111 Bo gets 11 for the others’ cards.",
    "2 Cia −8 92 Cia pays Bo 4 × 2 = 8, with the comet.",
    "3 Anna −13 87 Anna deals and pays 15 onto the star. Anna takes 5 chips on the ace of diamonds. Anna pays Bo 3, for 3 cards left.",
  ]);
  await phone.shows(phone.stakes, ["0", "4", "3", "2", "1"]);
  await expect(buttons(phone.main)).toHaveCount(1);
});

test("a long sheet opens at its end, and draws only the rows in view", async ({ server, newPhone }) => {
  const table = await server.table("komet", FIVE, { laps: 30 });
  await playDeals(table, FIVE, 100);
  const phone = await (await newPhone(SMALL)).open(table.keys.play);
  await phone.tap("Sheet");
  const still = heads(phone).or(phone.totals).or(phone.undo);
  await inSight(phone, still.or(phone.button(/^(96|97|98|99|100) /)), 16, "deal-100");
  await expect(phone.sheet).toHaveAttribute("aria-rowcount", "102");
  await expect(phone.sheetRows.last()).toHaveAttribute("aria-rowindex", "101");
  expect(await elements(phone)).toBeLessThan(330);
  expect(await phone.page.evaluate(() => document.documentElement.scrollHeight)).toBe(667);

  await scroll(phone, 0, -50 * 44);
  await phone.button("50").waitFor();
  await inSight(phone, still.or(phone.button(/^(46|47|48|49|50) /)), 16, "deal-50");
  expect(await elements(phone)).toBeLessThan(400);
  await scroll(phone, 0, -9999);
  await expect(phone.sheetRows.first()).toHaveAttribute("aria-rowindex", "2");
  await inSight(phone, phone.button(/^[1-5] /), 5, "deal-1");
  await inspect(phone, "long sheet");
  await phone.tap("1");
  await phone.sees("Standings after deal 1");
  await phone.tap("Back");
  await expect(phone.button("1")).toBeInViewport({ ratio: 1 });
  await phone.tap("Play", "Sheet");
  await expect(phone.button("100")).toBeInViewport({ ratio: 1 });
});

test("the keys reach the rows that are not drawn yet", async ({ server, newPhone }) => {
  const table = await server.table("komet", ABC, { laps: 30 });
  await playDeals(table, ABC, 30);
  const phone = await (await newPhone(SMALL)).open(table.keys.play);
  await phone.tap("Sheet");
  await phone.button("30").focus();
  for (let deal = 29; deal >= 3; deal--) {
    await phone.button(`${deal}`).waitFor();
    await phone.page.keyboard.press("Shift+Tab");
  }
  await phone.page.keyboard.press("Enter");
  await phone.sees("Standings after deal 3");
});

test("twelve players scroll sideways inside the grid, and the deal's number stays", async ({ server, newPhone }) => {
  const players = [..."ABCDEFGHIJKL"];
  const table = await server.table("komet", players);
  await playDeals(table, players, 2);
  const phone = await (await newPhone(SMALL)).open(table.keys.play);
  await phone.tap("Sheet");
  await inspect(phone, "twelve");
  await scroll(phone, 9999, 0);
  await inSight(phone, phone.sheetButtons.or(heads(phone).last()).or(phone.totals.last()), 4, "twelfth");
  await phone.tap("Standings");
  await expect(bodyRows(phone.standings).first()).toBeInViewport({ ratio: 1 });
});
