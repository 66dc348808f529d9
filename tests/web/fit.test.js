// What must be in sight is in sight, on small phones and with large text.

import { initials, shortened } from "../../server/web/src/ui/short-names.ts";
import { expect, SMALL, test } from "./harness/fixtures.js";
import { inSight, shoot } from "./harness/inspect.js";
import { anyOf, buttons, names } from "./harness/locators.js";
import { GAME_MENU, TO } from "./harness/ways.js";

const ALIKE = ["Bestemor", "Bestefar", "Kristoffer", "Kristine", "Ola"];
const LONG = [
  "Anne-Marie Kristoffersen",
  "Anne-Marie Kristiansen",
  "Bestemor på Lillehammer",
  "Bestefar på Lillehammer",
  "Karl Johan Wennerström",
];
const WORDS = {
  "en-GB": {
    end: "End of the deal",
    out: "Out",
    cards: "Card by card",
    star: "Show the star",
    pairs: "Follow every pair",
    draw: "First draw",
  },
  "sv-SE": {
    end: "Given är slut",
    out: "Ute",
    cards: "Kort för kort",
    star: "Visa stjärnan",
    pairs: "Följ varje par",
    draw: "Första dragningen",
  },
  "nb-NO": {
    end: "Runden er slutt",
    out: "Ute",
    cards: "Kort for kort",
    star: "Vis stjernen",
    pairs: "Følg hvert par",
    draw: "Første trekking",
  },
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
  // These are cut on purpose, have a label that lies over their edge, or are cards that lie under the next.
  const excused = await anyOf(
    phone.starCards,
    phone.cards,
    phone.seats.filter({ has: phone.dealer }),
    phone.undo,
    phone.button("Same again", phone.body),
  ).elementHandles();
  const cut = await names(phone.body)
    .or(buttons(phone.body))
    .evaluateAll(
      (all, excused) =>
        all
          .filter((it) => !excused.includes(it))
          .filter((it) => {
            const { left, right, width } = it.getBoundingClientRect();
            const spills =
              it.clientWidth > 0 &&
              (it.scrollWidth > it.clientWidth + 2 || (it.matches("button") && it.scrollHeight > it.clientHeight + 2));
            // The sheet's grid scrolls sideways to its last columns.
            const edge =
              it.closest("[aria-rowcount]")?.getBoundingClientRect().right ?? document.documentElement.clientWidth;
            return it.checkVisibility() && (spills || width < 8 || left < 0 || right > edge);
          })
          .map((it) => it.outerHTML),
      excused,
    );
  expect(cut, name).toStrictEqual([]);
}

test("a long name is shortened to whole words where those tell it from the others", () => {
  const short = (names) => names.map((name) => shortened(name, names, 11));
  expect(short(["Anna Lindqvist", "Bo"])).toStrictEqual(["Anna", "Bo"]);
  expect(short(["Anna Lindqvist", "Anna Wennerström", "Anna"])).toStrictEqual(["Anna L.", "Anna W.", "Anna"]);
  expect(short(LONG)).toStrictEqual(["Kristoffer…", "Kristiansen", "Bestemor", "Bestefar", "Karl"]);
});

test("short forms of names are never the same", () => {
  expect(ALIKE.map((name) => initials(name, ALIKE))).toStrictEqual(["Bm", "Bf", "Ko", "Ki", "O"]);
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
    expect(new Set(labels).size, `${labels}`).toBe(hard.length);
    expect(labels.every((label) => [...label].length <= 11 && label.isWellFormed())).toBeTruthy();
  }
});

for (const [locale, words] of Object.entries(WORDS)) {
  test(`five players fit 375×667, in ${locale}`, async ({ server, newPhone }) => {
    const phone = await newPhone({ ...SMALL, locale });
    const komet = await server.table("komet", ALIKE);
    await endDeal(komet, ALIKE);
    await phone.open(komet.keys.play);
    const atStar = anyOf(phone.starCards, phone.comet, buttons(phone.dock), buttons(phone.result));
    await inSight(phone, atStar.or(phone.balanceFigures), 14, `star-667-${locale}`);
    await phone.page.setViewportSize({ width: 320, height: 568 });
    const tops = await phone.balanceFigures.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
    expect(new Set(tops).size).toBe(1);
    await shoot(phone, `star-320-${locale}`);
    await phone.page.setViewportSize({ width: 375, height: 553 });
    await inSight(phone, atStar, 9, `star-553-${locale}`);
    await phone.page.setViewportSize({ width: 667, height: 375 });
    await inSight(phone, atStar.or(phone.balanceFigures), 14, `star-on-its-side-${locale}`);
    await phone.page.setViewportSize(SMALL.viewport);

    await phone.tap(words.end);
    await inSight(phone, buttons(phone.main), 47, `end-empty-${locale}`);
    await phone.fillHands({ Bestemor: words.out, Bestefar: 3, Kristoffer: 4, Kristine: 1, Ola: 2 });
    await phone.stakesTaken.first().tap();
    await phone.tap("Kristoffer");
    await inSight(phone, buttons(phone.main).or(phone.verdict), 48, `end-${locale}`);
    await phone.back();

    await phone.tap(words.cards);
    const modes = phone.button(words.star).or(phone.button(words.end));
    await inSight(phone, anyOf(phone.cards, phone.seats, modes), 59, `cards-lead-${locale}`);
    await phone.cards.nth(9).tap();
    await phone.tap("Kristoffer", "Kristine");
    await inSight(phone, anyOf(phone.cards, buttons(phone.dock), modes), 60, `cards-due-${locale}`);
    await phone.shows(names(phone.seats), ALIKE);
    await nothingCut(phone, `cards-${locale}`);

    const svarteper = await server.table("svarteper", ALIKE, { variant: "joker" });
    await svarteper.deal({ type: "loser", player: "Ola" });
    await phone.open(svarteper.keys.play);
    await phone.tap(words.pairs);
    await inSight(phone, phone.cards.or(buttons(phone.dock)), 59, `pairs-first-${locale}`);
    await phone.tap(words.draw);
    await inSight(phone, phone.cards.or(buttons(phone.dock)), 59, `pairs-drawn-${locale}`);
  });
}

test("four players' End form fits too", async ({ server, newPhone }) => {
  const phone = await newPhone(SMALL);
  await phone.open((await server.table("komet", ALIKE.slice(0, 4))).keys.play);
  await phone.tap("End of the deal");
  await phone.fillHands({ Bestemor: "Out", Bestefar: 5, Kristoffer: [4, "Comet"], Kristine: 1 });
  await inSight(phone, buttons(phone.main), 39, "end-four");
});

test("text at 200% loses no name or button", async ({ server, newPhone }) => {
  const phone = await newPhone(SMALL);
  await phone.enlargeText();
  const komet = await server.table("komet", ALIKE);
  await endDeal(komet, ALIKE);
  await phone.open(komet.keys.play);
  expect(await phone.page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("32px");
  const tour = [
    ["Play"],
    ["king of diamonds"],
    ["Kristoffer"],
    ["End of the deal"],
    ["Back", "Undo", "Card by card"],
    ["Sheet"],
    ["Table"],
    [GAME_MENU],
    ["Change players"],
    ["Season"],
    [TO.history],
    [TO.newGame, ...ALIKE],
  ];
  for (const [step, taps] of tour.entries()) {
    await phone.tap(...taps);
    await nothingCut(phone, `large-text-${step}`);
  }
  await phone.open((await server.table("svarteper", ALIKE)).keys.play);
  await nothingCut(phone, "large-text-svarteper");
});

for (const [locale, [settle, season]] of Object.entries({
  "sv-SE": ["Gör upp", "Säsong"],
  "nb-NO": ["Gjør opp", "Sesong"],
})) {
  test(`five players' payments are in sight after one tap, in ${locale}`, async ({ server, newPhone }) => {
    const table = await server.table("komet", ALIKE);
    await endDeal(table, ALIKE);
    await table.enter({ type: "finish" });
    const phone = await (await newPhone({ ...SMALL, locale })).open(table.keys.play);
    await inSight(phone, buttons(phone.dock), 5, `over-${locale}`);
    await phone.tap(settle);
    await inSight(phone, phone.debts, 3, `settle-${locale}`);
    await phone.tap(season);
    await nothingCut(phone, `season-${locale}`);
    await phone.tap(/^Kristoffer$/);
    await nothingCut(phone, `player-${locale}`);
  });
}
