// A line of text on the page. Speech is a stand-in that hands over text: no sound is tried.

import { tally } from "./harness/events.js";
import { expect, NETWORK_FAILURES, SMALL, THREE, test } from "./harness/fixtures.js";
import { inspect } from "./harness/inspect.js";
import { GAME_MENU } from "./harness/ways.js";

const field = (phone) => phone.main.getByRole("textbox");

test("a line shows its payments and one tap saves it, with the server away too", async ({ server, newPhone }) => {
  const table = await server.table("komet", ["Åsa", "Bo", "Cia"]);
  const phone = await newPhone({ locale: "sv-SE", ...SMALL });
  await phone.open(table.keys.play);
  await phone.tap("Det här partiet", "Säg det med ord");
  await phone.sees("Cia tog ruter ess", phone.panel("Till exempel"));
  await expect(field(phone)).toBeFocused();
  await inspect(phone, "say-empty");

  phone.expectedFailures = NETWORK_FAILURES;
  phone.network.cut();
  await field(phone).fill("Cia tog inte esset");
  await phone.sees("”inte” säger vad som inte hände");
  await expect(phone.button("Spara")).toBeDisabled();
  await field(phone).press("Enter");
  await inspect(phone, "say-refused");

  await field(phone).fill("Cia tog esset.");
  await field(phone).press("Enter");
  await expect(field(phone)).toHaveValue("");
  await field(phone).fill("bo gick ut asa har tre och cia fyra med kometen");
  await phone.shows(phone.page.getByTestId("foreseen").getByTestId("gain"), ["−3", "+11", "−8"]);
  await phone.unfold("Med domarens ord");
  await phone.sees("Cia betalar 4 × 2 = 8 till Bo", phone.understood);
  await inspect(phone, "say-understood");
  await phone.button("Spara").dblclick();
  await phone.sees("Bo gick ut", phone.result);
  await inspect(phone, "say-saved");

  phone.network.mend();
  await expect.poll(table.types).toStrictEqual(["deal", "claim", "tally"]);
  expect(await table.scores()).toStrictEqual({ Bo: 111, Cia: 97, Åsa: 82 });
  await phone.tap("Tillbaka");
  expect(await phone.button("Säg det med ord").count()).toBe(0);
  await phone.tap("Det här partiet", "Säg det med ord");
  await phone.page.getByRole("switch", { name: "En knapp hit" }).tap();
  await phone.tap("Tillbaka");
  await phone.tap("Ångra");
  await inspect(phone, "say-button");
  await phone.tap("Säg det med ord");
  await field(phone).fill("ångra");
  await phone.tap("Spara");
  await expect.poll(async () => (await table.get()).phase).toBe("between_deals");
});

test("a deal that is crossed out in words asks who dealt the later ones, as the sheet does", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  for (const Anna of [1, 2, 3]) await table.deal(tally("Bo", { Anna, Cia: 1 }));
  await phone.sees("Deal 4");
  await phone.tap(GAME_MENU, "Say it in words");
  await field(phone).fill("cross out deal 2");
  await phone.sees("Who really dealt the later deals?");
  await field(phone).press("Enter");
  await expect(phone.button("Save")).toBeDisabled();
  await phone.tap("We followed the screen");
  await phone.shows(phone.page.getByTestId("foreseen").getByTestId("gain"), ["+2", "+12", "+1"]);
  await inspect(phone, "say-dealers");
  await phone.tap("Save");
  await expect.poll(table.scores).toStrictEqual({ Anna: 81, Bo: 106, Cia: 83 });
});

test("a misheard name is offered and saved only after two taps, and a question is answered", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  await phone.tap(GAME_MENU, "Say it in words");
  await field(phone).fill("bo gick ut anna 3 kort sia 4 kort");
  await field(phone).press("Enter");
  await expect(phone.button("Save")).toBeDisabled();
  await phone.sees("“sia” is not understood");
  await inspect(phone, "say-offer");
  await phone.tap("Bo went out, Anna 3, Cia 4", "Save");
  await expect.poll(table.types).toStrictEqual(["deal", "tally"]);

  await field(phone).fill("so who's ahead now?");
  await phone.sees("Bo is ahead with 107 chips.");
  await field(phone).press("Enter");
  await expect(phone.button("Save")).toHaveCount(0);
  await inspect(phone, "say-answer");
  expect(await table.types()).toStrictEqual(["deal", "tally"]);
});

test("two readings are put to the table, and a refusal can be overruled", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ["Anna", "Bo Ek", "Bo <b>x</b>"]);
  await phone.tap(GAME_MENU, "Say it in words");
  await field(phone).fill("Bo plays the four of hearts");
  await inspect(phone, "say-which");
  await phone.tap("Bo Ek played", "Save");
  await field(phone).fill("Stop!");
  await phone.sees("someone still holds the 5 of hearts");
  await phone.tap("We are sure", "Yes");
  await expect.poll(async () => (await table.log()).at(-1)).toStrictEqual({ type: "stop", overrule: true });
});

test("the browser listens only once that is chosen, and saves nothing by itself", async ({ server, newPhone }) => {
  const table = await server.table("svarteper", THREE);
  const phone = await newPhone();
  await phone.page.addInitScript(() => {
    window.SpeechRecognition = class {
      start = () => Object.assign(window, { ear: this });
      abort = () => Object.assign(window, { ear: undefined });
    };
  });
  await (await phone.open(table.keys.play)).tap(GAME_MENU, "Say it in words");
  await phone.sees("may send the sound to its maker");
  expect(await phone.button("Listen").count()).toBe(0);
  await phone.page.getByRole("switch", { name: "A button that listens" }).tap();

  await phone.tap("Listen");
  await phone.page.evaluate(() => [window.ear.onerror({ error: "not-allowed" }), window.ear.onend()]);
  await phone.sees("will not use the microphone");
  await phone.tap("Listen");
  await phone.page.evaluate(() => window.ear.onresult({ results: [[{ transcript: "Cia is the old maid" }]] }));
  await phone.sees("Cia was left with Svarteper", phone.understood);
  await inspect(phone, "say-listening");
  expect(await phone.page.evaluate(() => window.ear.lang)).toBe("en-GB");
  await phone.tap("Back");
  await expect.poll(() => phone.page.evaluate(() => window.ear)).toBeUndefined();
  expect(await table.types()).toStrictEqual([]);

  // Typed, a name alone is shorthand for a draw.
  await table.deal();
  await phone.tap(GAME_MENU, "Say it in words", "Listen");
  await phone.page.evaluate(() => window.ear.onresult({ results: [[{ transcript: "Cia" }]] }));
  await phone.sees("“Cia” is not understood");
  await field(phone).fill("");
  await field(phone).fill("Cia");
  await phone.sees("Cia", phone.understood);
});

test("the field grows until all of a long line can be read, and stays one line of text", async ({ sitDown }) => {
  const [table, phone] = await sitDown("points", ["Annabella", "Bartholomew", "Christopher", "Dagmar", "Evangeline"]);
  await phone.tap(GAME_MENU, "Say it in words");
  const { height } = await field(phone).boundingBox();
  await field(phone).fill(
    "Annabella got twelve,\nBartholomew got twenty, Christopher got thirteen, Dagmar got nineteen, the rest two",
  );
  await phone.shows(phone.page.getByTestId("foreseen").getByTestId("gain"), ["+12", "+20", "+13", "+19", "+2"]);
  expect((await field(phone).boundingBox()).height).toBeGreaterThan(height);
  expect(await field(phone).evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  await field(phone).press("Enter");
  await expect(field(phone)).toHaveValue("");
  await expect.poll(table.types).toStrictEqual(["deal", "points"]);
});
