// What must be in sight is in sight, on small phones, with large text and on a television.

import assert from "node:assert/strict";
import { test } from "node:test";
import { initials, shortened } from "../../server/web/parts/short-names.js";
import { evening } from "./harness/evening.js";
import { inSight, inspect, shoot } from "./harness/inspect.js";

const ALIKE = ["Bestemor", "Bestefar", "Kristoffer", "Kristine", "Ola"];
const LONG = [
  "Anne-Marie Kristoffersen",
  "Anne-Marie Kristiansen",
  "Bestemor på Lillehammer",
  "Bestefar på Lillehammer",
  "Karl Johan Wennerström",
];
const WORDS = {
  "en-GB": { end: "End of the deal", out: "Out", cards: "Card by card", pairs: "Follow every pair" },
  "sv-SE": { end: "Given är slut", out: "Ute", cards: "Kort för kort", pairs: "Följ varje par" },
  "nb-NO": { end: "Runden er slutt", out: "Ute", cards: "Kort for kort", pairs: "Følg hvert par" },
};

const endDeal = (table, [winner, ...others]) =>
  table.tally(winner, Object.fromEntries(others.map((player) => [player, 4])), {
    comet_holder: others[0],
    stakes: { AD: others[1], KD: others[2] },
  });

/** No name or button is cut, or runs out of its box or off the screen. */
async function nothingCut(phone, name) {
  await phone.ready();
  await shoot(phone, name);
  const cut = await phone.page.locator(".name, button:not(.point, .undo, .again)").evaluateAll((all) =>
    all
      .filter((it) => {
        const { left, right, width } = it.getBoundingClientRect();
        const spills =
          it.clientWidth > 0 &&
          (it.scrollWidth > it.clientWidth + 2 || (it.matches("button") && it.scrollHeight > it.clientHeight + 2));
        return (
          it.checkVisibility() && (spills || width < 8 || left < 0 || right > document.documentElement.clientWidth)
        );
      })
      .map((it) => it.outerHTML),
  );
  assert.deepEqual(cut, [], name);
}

test("short forms of names are never the same", () => {
  assert.deepEqual(
    ALIKE.map((name) => initials(name, ALIKE)),
    ["Bm", "Bf", "Ko", "Ki", "O"],
  );
  const hard = [
    ...LONG,
    "Anna",
    "Anne",
    "Ane",
    "An",
    "🙂",
    "🙂🙂",
    ...["ab", "ba", "bb"].map(([a, b]) => `${"x".repeat(12)}${a}${"x".repeat(12)}${b}`),
  ];
  for (const cut of [initials, (name, all) => shortened(name, all, 11)]) {
    const labels = hard.map((name) => cut(name, hard));
    assert.equal(new Set(labels).size, hard.length, `${labels}`);
    assert.ok(labels.every((label) => [...label].length <= 11 && label.isWellFormed()));
  }
});

for (const [locale, words] of Object.entries(WORDS)) {
  evening(`five players fit 375×667, in ${locale}`, async ({ server, phone: newPhone }) => {
    const phone = await newPhone({ viewport: { width: 375, height: 667 }, locale });
    const komet = await server.table("komet", ALIKE);
    await endDeal(komet, ALIKE);
    await phone.open(komet.keys.play);
    await inSight(phone, ".balances b, .point, .comet, .dock button, .result h2", 13, `star-667-${locale}`);
    await phone.page.setViewportSize({ width: 320, height: 568 });
    const tops = await phone.page
      .locator(".balances b")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
    assert.equal(new Set(tops).size, 1);
    await shoot(phone, `star-320-${locale}`);
    await phone.page.setViewportSize({ width: 375, height: 553 });
    await inSight(phone, ".point, .comet, .dock button, .result h2", 8, `star-553-${locale}`);
    await phone.page.setViewportSize({ width: 375, height: 667 });

    await phone.tap(words.end);
    await inSight(phone, "main button", 47, `end-empty-${locale}`);
    await phone.fillHands({ Bestemor: words.out, Bestefar: 3, Kristoffer: 4, Kristine: 1, Ola: 2 });
    await phone.page.locator(".takers button").first().tap();
    await phone.tap("Kristoffer");
    await inSight(phone, "main button, .verdict", 48, `end-${locale}`);
    await phone.page.goBack();

    await phone.tap(words.cards);
    await inSight(phone, ".pick, .seat, .mode", 59, `cards-lead-${locale}`);
    await phone.page.locator(".pick").nth(9).tap();
    await phone.tap("Kristoffer", "Kristine");
    await inSight(phone, ".pick, .dock button, .mode", 60, `cards-due-${locale}`);
    await phone.shows(".seat .name", ALIKE);
    await nothingCut(phone, `cards-${locale}`);

    const svarteper = await server.table("svarteper", ALIKE, { variant: "joker" });
    await svarteper.deal({ type: "loser", player: "Ola" });
    await phone.open(svarteper.keys.play);
    await phone.tap(words.pairs);
    await inSight(phone, ".pick, .dock button", 59, `pairs-first-${locale}`);
    await phone.page.locator(".draw").tap();
    await inSight(phone, ".pick, .dock button", 59, `pairs-drawn-${locale}`);
  });
}

evening("four players' End form fits too", async ({ server, phone: newPhone }) => {
  const phone = await newPhone({ viewport: { width: 375, height: 667 } });
  await phone.open((await server.table("komet", ALIKE.slice(0, 4))).keys.play);
  await phone.tap("End of the deal");
  await phone.fillHands({ Bestemor: "Out", Bestefar: 5, Kristoffer: [4, "Comet"], Kristine: 1 });
  await inSight(phone, "main button", 39, "end-four");
});

evening("text at 200% loses no name or button", async ({ server, phone: newPhone }) => {
  const phone = await newPhone({ viewport: { width: 375, height: 667 } });
  const tools = await phone.context.newCDPSession(phone.page);
  await tools.send("Page.enable");
  await tools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const komet = await server.table("komet", ALIKE);
  await endDeal(komet, ALIKE);
  await phone.open(komet.keys.play);
  assert.equal(await phone.page.evaluate(() => getComputedStyle(document.body).fontSize), "32px");
  const tour = [
    ["Table"],
    ["king of diamonds"],
    ["Kristoffer"],
    ["End of the deal"],
    ["Cancel", "Undo", "Card by card"],
    ["Standings"],
    ["More"],
    ["Change players"],
    ["More", "History"],
    ["More", "New game", ...ALIKE],
  ];
  for (const [step, taps] of tour.entries()) {
    await phone.tap(...taps);
    await nothingCut(phone, `large-text-${step}`);
  }
  await phone.open((await server.table("svarteper", ALIKE)).keys.play);
  await nothingCut(phone, "large-text-svarteper");
});

evening("five long names fit a 1080p television", async ({ server, phone: newPhone }) => {
  const tv = await newPhone({ viewport: { width: 1920, height: 1080 }, isMobile: false });
  const table = await server.table("komet", LONG);
  await tv.open(table.keys.watch);
  const steps = [
    [() => endDeal(table, LONG), "went out"],
    [
      () => table.deal({ type: "claim", player: LONG[0], card: "AD" }, { type: "claim", player: LONG[1], card: "KD" }),
      "takes",
    ],
    [() => table.enter({ type: "void" }, { type: "finish" }), "win"],
  ];
  for (const [step, [act, sign]] of steps.entries()) {
    await act();
    await tv.sees(sign, "main");
    await nothingCut(tv, `tv-long-${step}`);
    assert.deepEqual((await tv.texts(".standings .name")).sort(), [...LONG].sort());
    assert.equal(await tv.page.evaluate(() => document.documentElement.scrollHeight), 1080, sign);
  }
  await inspect(tv, "tv-long");
});

for (const [locale, [settle, more, season]] of Object.entries({
  "sv-SE": ["Gör upp", "Mer", "Ställning över tid"],
  "nb-NO": ["Gjør opp", "Mer", "Stilling over tid"],
})) {
  evening(`five players' payments are in sight after one tap, in ${locale}`, async ({ server, phone: newPhone }) => {
    const table = await server.table("komet", ALIKE);
    await endDeal(table, ALIKE);
    await table.enter({ type: "finish" });
    const phone = await (await newPhone({ viewport: { width: 375, height: 667 }, locale })).open(table.keys.play);
    await inSight(phone, ".dock button", 5, `over-${locale}`);
    await phone.tap(settle);
    await inSight(phone, ".debts li", 3, `settle-${locale}`);
    await phone.tap(more, season);
    await nothingCut(phone, `season-${locale}`);
    await phone.tap(/Kristoffer$/);
    await nothingCut(phone, `player-${locale}`);
  });
}
