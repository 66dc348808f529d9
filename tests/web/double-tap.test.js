// A second tap, 60 to 300 ms after the first, does nothing that one tap would not have done.

import { Finger, uncovered } from "./harness/finger.js";
import { expect, FIVE, SMALL, THREE, test } from "./harness/fixtures.js";
import { pressed } from "./harness/locators.js";
import { Sweep } from "./harness/sweep.js";
import { GAME_MENU, TO } from "./harness/ways.js";

const HANDS = { Anna: 3, Bo: "Out", Cia: 4, Dag: 1, Eva: 2 };
const LEFT = { Anna: 3, Cia: 4, Dag: 1, Eva: 2 };

/** Sets a scene without a finger, whose clock runs ahead of the real one. */
const press = (button) => button.evaluate((button) => button.click());

async function fillEnd(phone, hands = HANDS) {
  await press(phone.button("End of the deal"));
  for (const [player, mark] of Object.entries(hands)) await press(phone.button(`${mark}`, phone.hand(player)));
}

async function pressOn(phone, ...names) {
  for (const name of names.flat()) await press(phone.button(name));
}

const nothing = () => {};
const oneDeal = (table) => table.tally("Bo", LEFT);
const oneLoss = (table) => table.deal({ type: "loser", player: "Bo" });
const led = (table) => table.deal({ type: "play", player: "Bo", card: "2H" });
const finished = (play) => async (table) => {
  await play(table);
  await table.enter({ type: "finish" });
};
const recorded = async (table) => {
  await finished(oneDeal)(table);
  await table.call("POST", `/tables/${table.id}/settlements`);
};
const binned = async (table) => table.call("DELETE", `/games/${(await table.start("svarteper", FIVE)).id}`);

/** Each scene is a game, what has been played in it, and the rest as `Sweep` takes it. */
const SCENES = {
  "a new phone": [undefined, nothing, { lay: () => "" }],
  "a table with no game": [],
  "between deals": ["komet", oneDeal],
  "a stake is taken": ["komet", (table) => table.deal({ type: "claim", player: "Cia", card: "AD" })],
  "the End form, filled in": ["komet", nothing, { lead: fillEnd }],
  "game over": ["komet", finished(oneDeal)],
  "settling up": ["komet", finished(oneDeal), { lead: (phone) => pressOn(phone, "Settle up") }],
  "a settlement is recorded": ["komet", recorded, { lead: (phone) => pressOn(phone, "Settle up") }],
  "a game in the bin": ["komet", binned, { lead: (phone) => pressOn(phone, TO.bin) }],
  "the table's standings": ["komet", finished(oneDeal), { lead: (phone) => pressOn(phone, "Season") }],
  "a dispute": [
    "komet",
    nothing,
    {
      async prepare(phone, table) {
        phone.network.cut();
        await fillEnd(phone);
        await press(phone.button("Save"));
        await table.tally("Anna", { Bo: 1, Cia: 1, Dag: 1, Eva: 1 });
        phone.network.mend();
        await phone.page.evaluate(() => dispatchEvent(new Event("online")));
        await phone.sees("Choose what counts");
      },
    },
  ],
  "a lead is due": ["komet", (table) => table.deal(), { choices: { komet: true } }],
  "a card is due": ["komet", led, { choices: { komet: true } }],
  "just the loser": ["svarteper", oneLoss],
  "pair by pair": ["svarteper", nothing, { choices: { svarteper: true }, rules: { track_draws: false } }],
  "draws and pictures": [
    "svarteper",
    (table) => table.deal({ type: "draw" }),
    { choices: { svarteper: true }, rules: { variant: "pictures", track_draws: true } },
  ],
  "Svarteper is over": ["svarteper", finished(oneLoss)],
  "a game of points": ["points", (table) => table.deal({ type: "points", points: { ...LEFT, Bo: -7 } })],
  "the keypad, filled in": ["points", nothing, { lead: (phone) => pressOn(phone, "Enter points", "3", "Others 0") }],
};

// Each scene skips what those before it have found.
test.describe
  .serial("the search", () => {
    const found = new Set();
    for (const [name, [kind, play, { rules, prepare, lead, ...more } = {}]] of Object.entries(SCENES)) {
      test(`every button bears a double tap, from: ${name}`, async ({ server, newPhone }) => {
        const one = await newPhone(SMALL);
        // Keys are replaced, tables deleted, and the network cut.
        one.expectedFailures = /40[014]|412|net::ERR_/;
        let table;
        const lay = async () => {
          table = await server.table(kind, FIVE, rules);
          await play?.(table);
          return table.keys.play;
        };
        const scene = { lay, prepare: () => prepare?.(one, table), lead: () => lead?.(one), ...more };
        const { tapped, faults } = await new Sweep(one, scene, found).run(kind ?? "no game", FIVE);
        console.log(`${tapped} buttons`);
        expect(faults).toStrictEqual([]);
      });
    }

    test("every button's search has come to the screens that lie deepest", () => {
      const places = new Set([...found].map((button) => button.split(":")[0]));
      for (const screen of "komet svarteper start end sheet deal menu history tables share seating dealing recount settle settlements bin season player about".split(
        " ",
      ))
        expect([...places]).toContain(screen);
    });

    test("the search waits for a button that is off until its picture is drawn", () => {
      expect([...found]).toContain("picture: Save the picture (1)");
    });

    test("the search takes no passing label, such as that of a file on its way, for a button", () => {
      expect([...found]).toContain("menu: Save the table as a file (1)");
      expect([...found].filter((button) => button.includes("…"))).toStrictEqual([]);
    });
  });

/** The second tap comes before the page has answered the first, and after it. */
function doubleTapped(name, kind, lead, check, rules) {
  test(name, async ({ server, newPhone }) => {
    for (const gap of [60, 300]) {
      const table = await server.table(kind, FIVE, rules);
      const one = await (await newPhone(SMALL)).open(table.keys.play);
      const button = await lead(one, table);
      const [finger, at] = [await Finger.on(one), await button.evaluate(uncovered)];
      const first = finger.tap(at);
      if (gap > 60) await first.then(one.settled);
      await Promise.all([first, finger.tap(at, gap)]);
      await one.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      await one.settled();
      await check(one, table);
    }
  });
}

for (const [answer, losses] of [
  ["Yes", 1],
  ["Cancel", 0],
]) {
  doubleTapped(
    `a double tap on ${answer} does not reach Undo`,
    "svarteper",
    async (phone, table) => {
      await oneLoss(table);
      await phone.sees("Deal 2");
      await press(phone.button("Cia"));
      return phone.button(answer);
    },
    async (_, table) => expect(await table.scores()).toStrictEqual({ Anna: 0, Bo: 1, Cia: losses, Dag: 0, Eva: 0 }),
  );
}

doubleTapped(
  "a double tap on a star card pays nobody",
  "komet",
  (phone) => phone.button("queen of diamonds"),
  async (phone, table) => {
    expect(await table.log()).toStrictEqual([]);
    expect((await phone.texts(phone.dialog.getByRole("heading", { level: 2 }))).join()).toMatch(/^Who took/);
  },
);

doubleTapped(
  "a double tap on a large count marks nothing else",
  "komet",
  async (phone) => {
    await fillEnd(phone, { Bo: "Out", Cia: 4, Dag: 1, Eva: 2, Anna: "6+" });
    return phone.button("9");
  },
  async (phone, table) => {
    await press(phone.button("Save"));
    await phone.settled();
    const { cards_left, comet_holder } = (await table.log())[1];
    expect([cards_left, comet_holder ?? "nobody"]).toStrictEqual([{ ...LEFT, Anna: 9 }, "nobody"]);
  },
);

doubleTapped(
  "a double tap on the last Save shows the winner",
  "komet",
  async (phone, table) => {
    for (let deal = 1; deal < FIVE.length; deal++) await table.tally("Bo", { ...LEFT, Dag: 2 });
    await phone.sees("Deal 5 of 5");
    await fillEnd(phone);
    return phone.button("Save");
  },
  async (phone, table) => {
    expect((await table.games()).length).toBe(1);
    expect((await phone.texts(phone.winners)).join()).toMatch(/Bo wins/);
  },
  { laps: 1 },
);

doubleTapped(
  "a double tap on Start records no draw",
  "svarteper",
  async (phone) => {
    await press(phone.button("Follow every pair"));
    await pressOn(phone, TO.newGame);
    for (const name of THREE) await press(phone.knownNames.filter({ hasText: name }));
    return phone.button("Start");
  },
  async (phone, table) => {
    await phone.sees("First draw");
    await expect.poll(async () => (await table.games()).length).toBe(2);
    expect(await table.log()).toStrictEqual([]);
  },
);

doubleTapped(
  "a double tap on the ♦9 leaves it chosen",
  "komet",
  async (phone) => {
    await press(phone.button("Card by card"));
    return phone.button("9 of diamonds");
  },
  async (phone, table) => {
    await press(phone.button("Bo"));
    await expect.poll(async () => (await table.log())[1]?.card).toBe("9D");
  },
);

test("quick taps card by card all count, until the sequence stops", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", FIVE);
  await phone.tap("Card by card", "5 of hearts", "Bo");
  const finger = await Finger.on(phone);
  const players = ["Cia", "Cia", "Cia", "Dag", "Dag", "Anna", "Bo", "Eva", "Eva"];
  const places = new Map();
  for (const player of FIVE) places.set(player, await phone.button(player).evaluate(uncovered));
  // The ninth is the ace, so the tenth was aimed at a sequence that is over.
  const gap = (player, index) => index && (player === players[index - 1] ? 210 : 60);
  await Promise.all([...players, "Eva"].map((player, index) => finger.tap(places.get(player), gap(player, index))));
  await phone.sees("Eva leads");
  await phone.settled();
  const plays = (await table.log()).slice(2).map(({ player }) => player);
  expect(plays).toStrictEqual(players);
  expect(await phone.texts(phone.seats.and(pressed(phone.body)))).toStrictEqual([]);
});

test("a quick tap counts on a neighbour, a stepper and a text field, and so does a key", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", FIVE);
  const finger = await Finger.on(phone);
  await press(phone.button("End of the deal"));
  const [three, four] = ["3", "4"].map((count) => phone.button(count, phone.hand("Anna")));
  const { x, y, height } = await four.boundingBox();
  await finger.tap({ x: x - 14, y: y + height / 2 });
  await expect(three).toHaveAttribute("aria-pressed", "true");
  await finger.tap({ x: x + 10, y: y + height / 2 }, 60);
  await expect(four).toHaveAttribute("aria-pressed", "true");

  await pressOn(phone, "Back", GAME_MENU, "Another dealer");
  const [count, at] = [phone.handSizes.first(), await phone.button("Anna: one more").evaluate(uncovered)];
  const before = Number(await count.textContent());
  for (const gap of [0, 60, 60]) await finger.tap(at, gap);
  await expect(count).toHaveText(`${before + 3}`);

  // The finger's clock is ahead, so these keys come sooner than any finger could.
  await phone.page.keyboard.press("Enter");
  await phone.page.keyboard.press("Space");
  await expect(count).toHaveText(`${before + 5}`);

  await pressOn(phone, "Back", TO.newGame);
  const field = phone.page.getByLabel("New name");
  await field.fill("Kristoffer Kristine");
  await field.evaluate(uncovered);
  await field.dblclick({ position: { x: 30, y: 20 } });
  expect(await phone.page.evaluate(() => `${getSelection()}`)).toBe("Kristoffer");
});
