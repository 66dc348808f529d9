// The lessons on the Rules screen.

import assert from "node:assert/strict";
import { evening, NETWORK_FAILURES, THREE } from "./harness/evening.js";
import { site } from "./harness/hosts.js";
import { inspect } from "./harness/inspect.js";

/** The cards under a paragraph: each row's label, and the names that a screen reader says. */
const cardsUnder = (phone, text) =>
  phone.page
    .locator(".lesson li", { hasText: text })
    .locator("dl > div")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.querySelector("dt").textContent,
        ...[...row.querySelectorAll("[role=img]")].map((card) => card.getAttribute("aria-label")),
      ]),
    );

evening("with no game on and no network, the reader picks a lesson", async (scene) => {
  const phone = await (await scene.phone(await site(scene.after))).open();
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.installed();
  phone.network.cut();
  await phone.page.reload();
  await phone.tap("Rules");
  await phone.shows(".lesson h2", ["How to play Komet"]);
  assert.deepEqual(await cardsUnder(phone, "Bo leads the 5 of spades"), [
    ["Bo", "5 of spades", "6 of spades"],
    ["Cia", "7 of spades"],
  ]);
  await inspect(phone, "lesson-komet");
  await phone.tap("Svarteper");
  await phone.shows(".lesson h2", ["How to play Svarteper"]);
  assert.deepEqual((await cardsUnder(phone, "A pair is")).at(-1), ["Not a pair", "7 of spades", "7 of hearts"]);
  await inspect(phone, "lesson-svarteper");
});

evening("a game's lesson follows its house rules, and the language, with the server away", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", THREE, { starting_chips: 40 });
  phone.expectedFailures = NETWORK_FAILURES;
  phone.network.cut();
  await phone.tap("Rules");
  await phone.shows(".lesson h2", ["How to play Komet"]);
  await phone.sees("40", ".facts");
  assert.equal(await phone.button("Svarteper").count(), 0);
  await phone.tap("More", "Svenska", "Regler");
  await phone.shows(".lesson h2", ["Så spelar man Komet"]);
  await phone.shows(".lesson li:has-text('De är stjärnan') b", ["E", "K", "D", "Kn", "10"]);
  await inspect(phone, "lesson-swedish");
});

evening("New game opens the lesson of the game picked, and Back finds the form as it was", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", THREE);
  await phone.tap("More", "New game", "Svarteper");
  await phone.page.getByLabel("New name").fill("Dag");
  await phone.tap("How to play Svarteper");
  await phone.shows(".lesson h2", ["How to play Svarteper"]);
  await phone.shows(".facts", []);
  await phone.tap("Back");
  await phone.button("How to play Svarteper").waitFor();
  assert.equal(await phone.page.getByLabel("New name").inputValue(), "Dag");
});

evening("a lesson that does not come says so, and comes at the next visit", async ({ sitDown }) => {
  const [, phone] = await sitDown("svarteper", THREE);
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.page.route("**/lessons/*", (route) => route.abort(), { times: 1 });
  await phone.tap("Rules");
  await phone.sees("The server does not answer");
  await phone.tap("More", "Rules");
  await phone.shows(".lesson h2", ["How to play Svarteper"]);
});
