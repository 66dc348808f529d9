// A form keeps what is in it through a reload, and forgets it once it is given up.

import { BO_OUT, expect, FIVE, THREE, test } from "./harness/fixtures.js";
import { names, pressed } from "./harness/locators.js";
import { GAME_MENU, TO } from "./harness/ways.js";

const HANDS = { Anna: 3, Bo: "Out", Cia: 4, Dag: 1, Eva: 2 };
const marked = (phone) => pressed(phone.main).or(phone.stakesTaken.filter({ hasNotText: "Nobody" }));

test("a taker from an undone End form does not outweigh the star", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", FIVE);
  await phone.tap("End of the deal");
  await phone.fillHands(HANDS);
  await phone.tap("ace of diamonds", "Cia", "Save", "Undo", "ace of diamonds", "Dag");
  await phone.endDeal(HANDS);
  await phone.settled();
  const { Dag, Cia } = await table.scores();
  expect({ Dag, Cia }).toStrictEqual({ Dag: 104, Cia: 96 });
  expect((await table.get()).last_deal.overruled).toBe(false);
});

test("the End form lasts through a reload and a turn, and through nothing else", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", THREE);
  const fill = async () => {
    await phone.tap("End of the deal");
    await phone.fillHands({ ...BO_OUT, Cia: [4, "Comet"] });
    await phone.tap("king of diamonds", "Anna");
  };
  await phone.tap("ace of diamonds", "Bo");
  await fill();
  const filled = await phone.texts(marked(phone));
  expect(filled.length).toBe(6);
  await phone.page.setViewportSize({ width: 740, height: 360 });
  await phone.reload();
  await phone.shows(marked(phone), filled);
  await phone.page.setViewportSize({ width: 360, height: 740 });
  await phone.tap("Back");

  const waysOut = [
    () => phone.tap("Back", "End of the deal"),
    async () => {
      await phone.back();
      await phone.forward();
    },
    () => phone.tap(GAME_MENU, "Misdeal", "Yes", "ace of diamonds", "Bo", "End of the deal"),
  ];
  for (const leaveAndReturn of waysOut) {
    await fill();
    await leaveAndReturn();
    await phone.sees("End of deal 1");
    await phone.shows(marked(phone), ["A Bo"]);
    await phone.tap("Back");
  }
});

test("cancelled changes to a deal, the seats and the house rules are gone", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  await phone.tap(TO.amend(1));
  await phone.fillHands({ Cia: [6, "Comet"] });
  await phone.tap("Back", TO.amend(1));
  await phone.shows(marked(phone), ["3", "Out", "4"]);

  await phone.tap(GAME_MENU, "Change players");
  await phone.addNames("Dag");
  await phone.tap("Remove Bo", "Back", GAME_MENU, "Change players");
  await phone.shows(names(phone.seating), THREE);

  await phone.tap(TO.newGame);
  await phone.unfold("House rules");
  await phone.page.getByLabel("Laps").fill("7");
  await phone.sees("1 changed");
  await phone.tap("Play", TO.newGame);
  await phone.shows(phone.page.locator("summary:visible"), ["House rules", "Date and note"]);
});

test("an overrule is asked for, and names all that it passes over", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  await phone.tap("ace of diamonds", "Cia", "king of diamonds", "Bo", "Komet!", "End of the deal");
  await phone.fillHands({ Bo: "Out", Anna: ["7+"] });
  await phone.tap("30");
  await phone.fillHands({ Cia: [4, "Comet"] });
  await phone.tap("ace of diamonds", "Anna", "king of diamonds", "Nobody");
  expect(await phone.button("Save").count()).toBe(0);
  await phone.tap("We are sure");
  const [asked] = await phone.texts(phone.dialog.getByRole("paragraph"));
  for (const cause of [/Anna .*\b1\d\b/, /comet/i, /ace of diamonds/, /Bo .* king of diamonds/])
    expect(asked).toMatch(cause);
  await phone.tap("Cancel");
  await phone.settled();
  expect(await table.types()).not.toContain("tally");
  await phone.tap("We are sure", "Yes");
  await phone.settled();
  const { overruled, stakes_taken } = (await table.get()).last_deal;
  expect([overruled, stakes_taken]).toStrictEqual([true, { AD: "Anna" }]);
});

test("the note that another phone ended the deal goes with the next entry", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  await phone.tap("End of the deal");
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  await phone.sees("moved on from deal 1");
  await phone.tap("ace of diamonds", "Cia");
  await phone.shows(phone.alerts, []);
});

test("a name typed twice and a number with a comma both get a word", async ({ newPhone, sitDown }) => {
  const phone = await (await newPhone()).open();
  await phone.addNames(...THREE, "Bo");
  await phone.sees("Bo is already listed");
  await phone.page.getByLabel("New name").fill("cia");
  await phone.sees("Cia is already listed");
  await phone.unfold("House rules");
  for (const typed of ["1,5", "1.5", "1e1", "-2", "0x2"]) {
    await phone.page.getByLabel("Laps").fill(typed);
    await expect(phone.page.getByLabel("Laps")).toHaveValue(typed);
    await phone.sees("Laps: choose a whole number");
    await expect(phone.button("Start")).toBeDisabled();
  }

  const [, other] = await sitDown("komet", THREE);
  await other.tap(GAME_MENU, "Move chips");
  await other.tapIn(other.panel("From"), "Anna");
  await other.tapIn(other.panel("To"), "Bo");
  await other.page.getByLabel("Chips").fill("1,5");
  await other.sees("as a whole number");
  await expect(other.button("Save")).toBeDisabled();
});
