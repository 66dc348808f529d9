// The lessons on the Rules screen.

import { expect, NETWORK_FAILURES, THREE, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { inspect } from "./harness/inspect.js";
import { TO } from "./harness/ways.js";

/** The cards under a paragraph: each row's label, and the names that a screen reader says. */
const cardsUnder = (phone, text) =>
  phone.lesson
    .getByRole("listitem")
    .filter({ hasText: text })
    .locator("dl > div")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.querySelector("dt").textContent,
        ...[...row.querySelectorAll("[role=img]")].map((card) => card.getAttribute("aria-label")),
      ]),
    );

test("with no game on and no network, the reader picks a lesson", async ({ newPhone, after }) => {
  const phone = await (await newPhone(await site(after))).open();
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.installed();
  phone.network.cut();
  await phone.reload();
  await phone.tap("Table", "Rules");
  await phone.shows(phone.lessonTitle, ["How to play Komet"]);
  expect(await cardsUnder(phone, "Bo leads the 5 of spades")).toStrictEqual([
    ["Bo", "5 of spades", "6 of spades"],
    ["Cia", "7 of spades"],
  ]);
  await inspect(phone, "lesson-komet");
  await phone.tap("Svarteper");
  await phone.shows(phone.lessonTitle, ["How to play Svarteper"]);
  expect((await cardsUnder(phone, "A pair is")).at(-1)).toStrictEqual(["Not a pair", "7 of spades", "7 of hearts"]);
  await inspect(phone, "lesson-svarteper");
});

test("a game's lesson follows its house rules, and the language, with the server away", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", THREE, { starting_chips: 40 });
  phone.expectedFailures = NETWORK_FAILURES;
  phone.network.cut();
  await phone.tap(TO.rules);
  await phone.shows(phone.lessonTitle, ["How to play Komet"]);
  await phone.sees("40", phone.panel("In this game"));
  expect(await phone.button("Svarteper").count()).toBe(0);
  await phone.tap("Table", "Svenska", "Spela", "Det här partiet", "Regler");
  await phone.shows(phone.lessonTitle, ["Så spelar man Komet"]);
  await phone.shows(phone.lesson.getByRole("listitem").filter({ hasText: "De är stjärnan" }).getByRole("img"), [
    "E",
    "K",
    "D",
    "Kn",
    "10",
  ]);
  await inspect(phone, "lesson-swedish");
});

test("New game opens the lesson of the game picked, and Back finds the form as it was", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", THREE);
  await phone.tap(TO.newGame, "Svarteper");
  await phone.page.getByLabel("New name").fill("Dag");
  await phone.tap("How to play Svarteper");
  await phone.shows(phone.lessonTitle, ["How to play Svarteper"]);
  await phone.shows(phone.panel("In this game"), []);
  await phone.tap("Back");
  await expect(phone.button("How to play Svarteper")).toBeVisible();
  await expect(phone.page.getByLabel("New name")).toHaveValue("Dag");
});

test("a lesson that does not come says so, and comes at the next visit", async ({ sitDown }) => {
  const [, phone] = await sitDown("svarteper", THREE);
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.page.route("**/lessons/*", (route) => route.abort(), { times: 1 });
  await phone.tap(TO.rules);
  await phone.sees("The server does not answer");
  await phone.tap(TO.rules);
  await phone.shows(phone.lessonTitle, ["How to play Svarteper"]);
});
