// Two phones that enter the same: the sync engine counts it once, and asks only where it may have happened twice.

import { eventually, test } from "./harness/engine.js";
import { claim, loser, tally, UNDO } from "./harness/events.js";
import { ABC, expect } from "./harness/fixtures.js";
import { seeded } from "./harness/random.js";

const SEEDS = (process.env.SEEDS ?? "1,2,3").split(",").map(Number);

/** Each is unlike the others, and known by B's cards. */
const result = (deal) => tally("A", { B: deal, C: 1 });
const dealsOf = async (table) => (await table.get("/sheet")).rows.flatMap(({ cards_left }) => cards_left?.B ?? []);

for (const seed of SEEDS) {
  test(`two phones that both keep the score count each deal once, seed ${seed}`, async ({ sitDown, newPhone }) => {
    const random = seeded(seed);
    const [table, first] = await sitDown("komet", ABC, { laps: 9 });
    const tabs = [first, await newPhone({ seed }).open(table.keys.play)];
    const evening = [];
    for (let round = 0; round < 4; round++) {
      for (const tab of tabs) await tab.goAway();
      const deals = [1, 2, 3].map((deal) => evening.length + deal);
      // One of them misses a deal, or stops before the last.
      const [short, lacks] = [random.pick(tabs), random.pick(deals)];
      for (const deal of deals) {
        const entries = [...(random.chance(50) ? [claim("AD", "C")] : []), result(deal)];
        for (const tab of tabs) if (tab !== short || deal !== lacks) tab.enter(...entries);
      }
      evening.push(...deals);

      const [early, late] = random.chance(50) ? tabs : [...tabs].reverse();
      await early.comeBack();
      late.phone.network.mend();
      if (lacks !== deals[2]) {
        await late.disputed();
        late.settle();
      }
      await late.comeBack();
      expect(await dealsOf(table), `deal ${lacks} was missed`).toStrictEqual(evening);
      for (const tab of tabs) await eventually(() => tab.game.deals_done).toBe(evening.length);
    }
  });
}

test("the same entry says so for a moment, and what follows it lands", async ({ sitDown }) => {
  const [table, tab] = await sitDown("komet", ABC);
  const { countedOnce } = tab.engine.disputes;
  const notices = [];
  countedOnce.subscribe((game) => notices.push(game));
  await tab.goAway();
  tab.enter(claim("AD", "C"), claim("KD", "C"));
  await table.deal(claim("AD", "C"));
  await tab.comeBack();
  expect(await table.types()).toStrictEqual(["deal", "claim", "claim"]);
  await eventually(() => notices).toStrictEqual([undefined, tab.game.id, undefined]);
});

test("the same transfer is asked about", async ({ sitDown }) => {
  const [table, tab, { network }] = await sitDown("komet", ABC);
  const transfer = { type: "transfer", from: "A", to: "B", chips: 5 };
  await tab.goAway();
  tab.enter(transfer);
  await table.enter(transfer);
  network.mend();
  await tab.disputed();
  tab.settle(() => "enter");
  await tab.settled();
  expect(await table.types()).toStrictEqual(["transfer", "transfer"]);
});

test("the same loser is asked about, if there was time for another deal", async ({ sitDown }) => {
  const [table, first, phone] = await sitDown("svarteper", ABC);
  await first.goAway();
  const tab = await phone.restart(undefined, 1);
  await eventually(() => Boolean(tab.game)).toBe(true);
  tab.enter(loser("B"));
  await table.deal(loser("B"));
  phone.network.mend();
  await tab.disputed();
  expect(tab.engine.disputes.plan(tab.dispute, {}).data.own).toMatchObject([{ known: true, choice: "leave_out" }]);
  tab.settle(() => "new_deal");
  await tab.settled();
  expect(await table.scores()).toStrictEqual({ A: 0, B: 2, C: 0 });
});

test("what waits is counted in deals, in a dispute too", async ({ sitDown }) => {
  const [table, tab, { network }] = await sitDown("komet", ABC);
  const deals = () => tab.engine.views.dealsWaiting(tab.engine.shown.held.value);
  tab.enter(result(1));
  await tab.goAway();
  const counts = [claim("AD", "C"), UNDO, UNDO, result(2), claim("KD", "C"), result(3)].map((event) => {
    tab.enter(event);
    return deals();
  });
  expect(counts).toStrictEqual([0, 0, 0, 1, 1, 2]);
  await table.deal(result(9));
  network.mend();
  await tab.disputed();
  expect(deals()).toBe(2);
});
