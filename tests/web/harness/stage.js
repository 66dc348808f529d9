// What a scene in ../scenes is given. The contact sheet draws each of its shots, and screens.test.js inspects them.

import { readdirSync } from "node:fs";
import { seeded } from "./random.js";
import { catalogueOf, importSources } from "./sources.js";

const FOLDER = new URL("../scenes/", import.meta.url);
const { speak, t } = await importSources("words/words.ts");

/** Each file's exports, as `[name, scene]`. */
export const SCENES = (
  await Promise.all(
    readdirSync(FOLDER).map(async (file) =>
      Object.entries(await import(new URL(file, FOLDER))).map(([name, scene]) => [
        `${file.slice(0, -3)}/${name}`,
        scene,
      ]),
    ),
  )
).flat();

/** A likely result of one deal. */
const RESULTS = {
  komet(players, random) {
    const winner = random.pick(players);
    const others = players.filter((player) => player !== winner);
    const taken = ["AD", "KD", "QD", "JD", "10D"].filter(() => random.pick([true, false, false]));
    // Small hands have too few cards for several stakes.
    if (players.length > 8) taken.splice(1);
    return {
      type: "tally",
      winner,
      cards_left: Object.fromEntries(others.map((player) => [player, random.pick([1, 2, 3])])),
      comet_holder: random.pick([undefined, random.pick(others)]),
      stakes: Object.fromEntries(taken.map((card) => [card, random.pick(players)])),
    };
  },
  svarteper: (players, random) => ({ type: "loser", player: random.pick(players) }),
  points: (players, random) => ({
    type: "points",
    points: Object.fromEntries(players.map((player) => [player, random.pick([-5, 0, 0, 2, 5, 12, 25])])),
  }),
};

/** `shot(name, devices)` is called at each screen. The devices are a phone and a tablet, unless it names others. */
export function stageFor({ server, phone, players, language, shot }) {
  speak(language, catalogueOf(language));
  const random = seeded(players.length);
  const playDeals = async (table, kind, deals) => {
    for (let deal = 0; deal < deals; deal++) await table.deal(RESULTS[kind](players, random));
  };
  return {
    server,
    phone,
    players,
    shot,
    word: t,
    /** Each name is one of the page's words, or else the button's own text. */
    tap: (...names) => phone.tap(...names.map((name) => (/^[a-z][a-z-]*$/.test(name) ? t(name) : name))),
    playDeals,
    /** A table with a game that has had some deals. */
    async table(kind, deals = 0, rules = undefined) {
      const table = await server.table(kind, players, rules);
      await playDeals(table, kind, deals);
      return table;
    },
  };
}
