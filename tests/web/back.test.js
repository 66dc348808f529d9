// One Back leaves one screen or closes one dialog, and an address leads to its screen.

import { BO_OUT, expect, THREE, test } from "./harness/fixtures.js";
import { TO } from "./harness/ways.js";

const screenOf = (phone) => new URLSearchParams(new URL(phone.page.url()).hash.slice(1)).get("screen");

/** The tab was blank before the page was opened in it. */
async function leavesAtOnce(phone) {
  await phone.back();
  await expect(phone.page).toHaveURL("about:blank");
}

test("Back goes through the screens one by one, however often a tab was tapped", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", THREE);
  await phone.tap("Play", "Sheet", "Sheet", "Season", TO.history);
  for (const [heading, screen] of [
    [/^History/, "history"],
    ["Season", "season"],
    [/^Sheet/, "sheet"],
  ]) {
    await phone.shows(phone.heading, [heading]);
    expect(screenOf(phone)).toBe(screen);
    await phone.back();
  }
  await phone.sees("Deal 1 of 6");
  await phone.forward();
  await phone.shows(phone.heading, [/^Sheet/]);
  await phone.back();
  await leavesAtOnce(phone);
});

test("the arrow leads where Back does, and from an address that was opened anew to its tab", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  await table.enter({ type: "finish" });
  await phone.tap(TO.history, "Back");
  await phone.shows(phone.heading, ["Season"]);
  await expect(phone.button("Back")).toHaveCount(0);
  await phone.back();
  await phone.sees("Game over");

  await phone.newTab();
  await phone.visit(`${table.keys.play}&screen=settle`);
  await phone.tap("Back");
  await phone.shows(phone.heading, ["Season"]);
  await leavesAtOnce(phone);
});

test("Back closes a dialog, and leaves the form under it as it was", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  await phone.tap("ace of diamonds");
  await phone.back();
  await expect(phone.dialog).toHaveCount(0);
  await phone.tap("End of the deal");
  await phone.fillHands({ ...BO_OUT, Cia: "7+" });
  await phone.back();
  await expect(phone.dialog).toHaveCount(0);
  await phone.fillHands({ Cia: 4 });
  await phone.tap("Save");
  await expect.poll(table.types).toStrictEqual(["deal", "tally"]);
});

test("forms and dialogs that are done leave nothing to go back or forward to", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", THREE);
  await phone.tap("ace of diamonds", "Cia", "king of diamonds", "Cancel", "End of the deal", "Back");
  await phone.endDeal(BO_OUT);
  await phone.tap("End of the deal");
  await phone.fillHands({ ...BO_OUT, Anna: 1 });
  await phone.tap("Save", "End of the deal");
  await phone.fillHands({ ...BO_OUT, Anna: 1 });
  await phone.tap("Save", "Enter this too");
  await phone.forward();
  await phone.sees("Deal 4 of 6");
  await phone.tap("ace of diamonds");
  await phone.reload();
  await phone.ready();
  await expect(phone.dialog).toHaveCount(0);
  await phone.settled();
  await leavesAtOnce(phone);
});

test("Back from a deal returns to its place on the sheet", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", THREE);
  for (let deal = 0; deal < 30; deal++) await table.deal({ type: "loser", player: THREE[deal % 3] });
  await phone.sees("Deal 31");
  await phone.tap("Sheet");
  await phone.button("30").hover();
  await phone.page.mouse.wheel(0, -3000);
  await phone.tap("2");
  await phone.shows(phone.heading, [/^Deal 2\s/]);
  await phone.back();
  await expect(phone.button("2")).toBeInViewport();
  await expect(phone.button("30")).not.toBeInViewport();
});

test("an address opens its screen on another phone, but never a form or the invitation", async ({
  sitDown,
  newPhone,
}) => {
  const [table, phone] = await sitDown("komet", THREE);
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  const other = await newPhone();
  for (const [taps, heading] of [
    [["Season", "1 Bo"], "Bo"],
    [["Play", "End of the deal"], /^Deal 2 of 6/],
    [[TO.invite], /^Deal 2 of 6/],
  ]) {
    await phone.tap(...taps);
    await other.newTab();
    await other.visit(undefined, new URL(phone.page.url()).hash);
    await other.shows(other.heading, [heading]);
  }
  await other.visit(`${table.keys.play}&screen=constructor`);
  await other.sees("Deal 2 of 6");
});
