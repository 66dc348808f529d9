// A line of text on the page. Speech is a stand-in that hands over text: no sound is tried.

import assert from "node:assert/strict";
import { evening, NETWORK_FAILURES, THREE } from "./harness/evening.js";
import { inspect } from "./harness/inspect.js";
import { eventually } from "./harness/phone.js";

const field = (phone) => phone.page.locator(".said input");

evening("a line shows its payments and one tap saves it, with the server away too", async (scene) => {
  const table = await scene.server.table("komet", ["Åsa", "Bo", "Cia"]);
  const phone = await scene.phone({ locale: "sv-SE", viewport: { width: 375, height: 667 } });
  await phone.open(table.keys.play);
  assert.equal(await phone.page.locator("footer button").count(), 1);
  await phone.tap("Mer", "Säg det med ord");
  await phone.sees("Cia tog ruter ess", ".examples");
  assert.ok(await field(phone).evaluate((input) => input === document.activeElement));
  await inspect(phone, "say-empty");

  phone.expectedFailures = NETWORK_FAILURES;
  phone.network.cut();
  await field(phone).fill("Cia tog inte esset");
  await phone.sees("”inte” säger vad som inte hände");
  assert.ok(await phone.button("Spara").isDisabled());
  await field(phone).press("Enter");
  await inspect(phone, "say-refused");

  await field(phone).fill("Cia tog esset.");
  await field(phone).press("Enter");
  await eventually(() => field(phone).inputValue(), "");
  await field(phone).fill("bo gick ut asa har tre och cia fyra med kometen");
  await phone.sees("Cia betalar 4 × 2 = 8 till Bo", ".understood");
  await inspect(phone, "say-understood");
  await phone.button("Spara").dblclick();
  await phone.sees("Bo gick ut", ".result");
  await inspect(phone, "say-saved");

  phone.network.mend();
  await eventually(table.types, ["deal", "claim", "tally"]);
  assert.deepEqual(await table.scores(), { Bo: 111, Cia: 97, Åsa: 82 });
  await phone.tap("Tillbaka till bordet");
  assert.equal(await phone.page.locator("footer .say").count(), 0);
  await phone.tap("Mer", "Säg det med ord");
  await phone.page.getByRole("switch", { name: "En knapp hit" }).tap();
  await phone.tap("Tillbaka till bordet");
  const undo = await phone.page.locator("footer .undo").boundingBox();
  await phone.tap("Ångra");
  const redo = await phone.page.locator("footer .redo").boundingBox();
  assert.ok(undo.x + undo.width <= redo.x, "Redo appears where a second tap on Undo would land");
  await inspect(phone, "say-button");
  await phone.tap("Säg det med ord");
  await field(phone).fill("ångra");
  await phone.tap("Spara");
  await eventually(async () => (await table.get()).phase, "between_deals");
});

evening("two readings are put to the table, and a refusal can be overruled", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ["Anna", "Bo Ek", "Bo <b>x</b>"]);
  await phone.tap("More", "Say it in words");
  await field(phone).fill("Bo plays the four of hearts");
  await inspect(phone, "say-which");
  await phone.tap("Bo Ek played", "Save");
  await field(phone).fill("Stop!");
  await phone.sees("someone still holds the 5 of hearts");
  await phone.tap("We are sure", "Yes");
  await eventually(async () => (await table.log()).at(-1), { type: "stop", overrule: true });
});

evening("the browser listens only once that is chosen, and saves nothing by itself", async (scene) => {
  const table = await scene.server.table("svarteper", THREE);
  const phone = await scene.phone();
  await phone.page.addInitScript(() => {
    window.SpeechRecognition = class {
      start = () => Object.assign(window, { ear: this });
      abort = () => Object.assign(window, { ear: undefined });
    };
  });
  await (await phone.open(table.keys.play)).tap("More", "Say it in words");
  await phone.sees("may send the sound to its maker");
  assert.equal(await phone.button("Listen").count(), 0);
  await phone.page.getByRole("switch", { name: "A button that listens" }).tap();

  await phone.tap("Listen");
  await phone.page.evaluate(() => [window.ear.onerror({ error: "not-allowed" }), window.ear.onend()]);
  await phone.sees("will not use the microphone");
  await phone.tap("Listen");
  await phone.page.evaluate(() => window.ear.onresult({ results: [[{ transcript: "Cia is the old maid" }]] }));
  await phone.sees("Cia was left with Svarteper", ".understood");
  await inspect(phone, "say-listening");
  assert.equal(await phone.page.evaluate(() => window.ear.lang), "en-GB");
  await phone.tap("Cancel");
  await eventually(() => phone.page.evaluate(() => window.ear), undefined);
  assert.deepEqual(await table.types(), []);

  // Typed, a name alone is shorthand for a draw.
  await table.deal();
  await phone.tap("More", "Say it in words", "Listen");
  await phone.page.evaluate(() => window.ear.onresult({ results: [[{ transcript: "Cia" }]] }));
  await phone.sees("“Cia” is not understood");
  await field(phone).fill("");
  await field(phone).fill("Cia");
  await phone.sees("Cia", ".understood");
});
