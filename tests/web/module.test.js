// The module and the server give the same replies.

import assert from "node:assert/strict";
import { DECK } from "./harness/events.js";
import { test } from "./harness/fixtures.js";
import { seeded } from "./harness/random.js";
import { loadReferee } from "./harness/referee.js";

const NAMES = ["Anna", "Åsa", "Strauß", "O'Brien", "7", "한"];
const SPELLINGS = ["anna", "A\u030aSA", "STRAUSS", "o’brien", "\u1112\u1161\u11ab", "Nobody", ""];
const SPOKEN = ["hjärter kung", "kløver sju", "ＡＤ", "ruter ess", "11D"];
const RULES = {
  komet: [
    {},
    { laps: 1, comet_after_stop: true, stakes: { AD: 9 } },
    { refill: "top_up", comet_closes_stakes: false, opening_star: { KD: 7 } },
  ],
  svarteper: [
    {},
    { variant: "old_maid", laps: 2, draw_from: "left" },
    { variant: "pictures", picture_pairs: 4, track_draws: false },
  ],
  points: [{ laps: 2 }, { title: " Ｈjärter ", wins: "lowest", ends_at: 40 }, { starts_at: 30, deals: 8 }],
};

/** Mostly what could happen next, and often enough what could not. */
function someEvent(game, { pick, below, chance }) {
  const player = () => (chance(90) ? pick(game.players) : pick(SPELLINGS));
  const card = () => (chance(90) ? pick(DECK) : pick(SPOKEN));
  const marks = { amends: chance(25) ? 1 + below(game.deals_done + 1) : undefined, overrule: chance(15) };
  const winner = pick(game.players);
  const counts = (players) => Object.fromEntries(players.map((name) => [name, 1 + below(12)]));
  const rank = pick(DECK).slice(0, -1);
  const play = {
    type: "play",
    player: game.komet?.leader ?? game.komet?.first_leader ?? player(),
    card: game.komet?.due ?? card(),
  };
  const own = {
    komet: [
      play,
      play,
      { type: "stop", overrule: marks.overrule },
      { type: "claim", player: player(), card: pick(["AD", "K", "QD", "knekt", "2D"]), before_comet: chance(20) },
      { type: "withdraw", card: pick([card(), ...(game.komet?.on_table ?? [])]) },
      { type: "comet_played" },
      { type: "replace", card: pick([card(), ...(game.komet?.on_table ?? [])]), really: card() },
      { type: "reassign", player: player(), card: pick([card(), ...(game.komet?.on_table ?? [])]) },
      { type: "transfer", from: player(), to: player(), chips: 1 + below(2), reason: pick([undefined, "=böter"]) },
      {
        type: "tally",
        winner,
        cards_left: counts(game.players.filter((name) => name !== winner)),
        comet_holder: chance(30) ? player() : undefined,
        ...marks,
      },
    ],
    svarteper: [
      { type: "draw" },
      { type: "move_pair", player: player(), card: pick([undefined, ...(game.svarteper?.on_table ?? [])]) },
      { type: "draw", player: player(), from: player(), overrule: marks.overrule },
      { type: "pair", player: player(), cards: pick([[`${rank}S`, `${rank}C`], [card(), card()], undefined]) },
      { type: "loser", player: player(), ...marks },
    ],
    points: [
      { type: "adjust", player: player(), points: below(9) - 4, reason: pick([undefined, "=böter"]) },
      { type: "change_rules", rules: pick([{ wins: "lowest" }, { title: "Plump", ends_at: 60 }, { ends_at: null }]) },
      { type: "points", points: counts([player(), player()]) },
      { type: "points", points: { ...counts(game.players), [winner]: -below(9) }, amends: marks.amends },
    ],
  };
  const [deal, dealers] = [1 + below(game.deals_done + 1), pick([undefined, "rotate", "keep"])];
  const result = { ...own[game.kind].at(-1), amends: undefined };
  const mends = [
    { type: "strike", deal, dealers },
    { type: "insert", before: deal, result, dealers },
    { type: "restate", deal, dealer: player(), dealers },
    { type: "restate", deal, players: game.players, result: pick([result, undefined]), dealers },
  ];
  if (game.redo && chance(40)) return { type: "redo" };
  if (game.phase === "between_deals" && chance(25)) return pick(mends);
  const rare = [
    pick(mends),
    { type: "redo" },
    { type: "join", from: pick(game.standings).player, to: player() },
    { type: "undo" },
    { type: "undo" },
    { type: "void" },
    { type: "finish" },
    { type: "extend", laps: 1 },
    { type: "deal", dealer: player() },
    { type: "recount", hands: counts(game.players) },
    { type: "seating", players: [...NAMES, pick(SPELLINGS)].filter(() => chance(60)) },
  ];
  return pick(chance(game.phase === "finished" ? 80 : 25) ? rare : own[game.kind]);
}

test("seeded games, with corrections and refusals, get the same replies from the module as from the server", async ({
  server,
}) => {
  const referee = await loadReferee();
  const table = await server.table();
  const { kinds } = await server.call("GET", "/kinds");
  const [games, seen] = [[], new Set()];
  let [language, compared] = ["en", 0];
  const servedText = async (method, path, body) => {
    const reply = await server.send(method, path, table.keys.play, body, language);
    return Buffer.from(await reply.arrayBuffer()).toString();
  };
  /** A spreadsheet is text, and starts with a byte-order mark. */
  const served = async (...request) => {
    const text = await servedText(...request);
    if (text.startsWith("\ufeff")) return text;
    const reply = JSON.parse(text);
    // A problem's status and its title are HTTP's.
    return reply.code ? { ...reply, status: undefined, title: undefined } : reply;
  };
  const own = (question, ...facts) => {
    try {
      referee.speak(language);
      return referee[question](...facts);
    } catch (error) {
      return error.problem ?? assert.fail(error);
    }
  };
  const same = (one, other, what) => {
    assert.equal(JSON.stringify(one), JSON.stringify(other), what);
    compared += 1;
  };

  for (let seed = 1; seed <= 30; seed++) {
    const random = seeded(seed);
    const kind = seed > 24 ? "points" : seed % 2 ? "komet" : "svarteper";
    const start = { kind, players: NAMES.slice(0, 2 + random.below(4)), rules: random.pick(RULES[kind]) };
    language = ["en", "sv", "nb"][seed % 3];
    let game = await served("POST", `/tables/${table.id}/games`, start);
    const [{ id, number, created_at }, path] = [game, `/games/${game.id}`];
    own("start", { table: table.id, game: id, number, created_at, start });
    games.push(id);
    for (let step = 0; step < 100; step++) {
      const event = someEvent(game, random);
      const opens =
        game.phase === "between_deals" &&
        !event.amends &&
        kinds.find((it) => it.kind === kind).opens_deal.includes(event.type);
      const reply = await (opens
        ? served("POST", `${path}/events/batch`, { events: [{ type: "deal" }, event] })
        : served("POST", `${path}/events`, event));
      const tried = own("tryEvent", { game: id, event });
      const what = `seed ${seed}, step ${step}: ${JSON.stringify(event)}`;
      const { code, calls, game: after } = reply;
      for (const heard of code ? [code] : calls.map((call) => call.code)) seen.add(heard);
      if (code) {
        same(tried, reply, what);
        continue;
      }
      same(tried.update, reply, what);
      const { requests } = await served("GET", `${path}/requests?after=${game.seq}`);
      assert.deepEqual(
        requests.map(({ events }) => events),
        [tried.events],
        what,
      );
      assert.deepEqual(own("hear", { game: id, requests }).calls, calls, what);
      game = after;
    }
    for (const [rest, view, ...facts] of [
      ["", "game"],
      ["/sheet.csv?separator=semicolon", "sheetCsv", "semicolon"],
      ["/standings?after_deal=2", "standingsAfter", 2],
      ["/pair-check?first=7S&second=7H", "pairCheck", "7S", "7H"],
    ]) {
      same(own(view, id, ...facts), await served("GET", path + rest), `seed ${seed}: ${rest}`);
    }
    // The module words a row's payments only when it is asked for that row.
    const [sheet, whole] = [own("sheet", id), await served("GET", `${path}/sheet`)];
    const rows = sheet.rows.map((_, index) => own("sheetRow", id, index));
    same({ ...sheet, rows }, whole, `seed ${seed}: the sheet`);
    assert.deepEqual(
      sheet.rows,
      rows.map((row) => ({ ...row, payments: [] })),
    );
  }

  const at = `/tables/${table.id}`;
  const file = await servedText("GET", `${at}/export`);
  same(own("exportTable", { games }), file);
  same(own("history", { games }, 100), await served("GET", `${at}/games?order=played_on`));
  const [player] = (await served("GET", `${at}/standings`)).players;
  for (const [name, asked, path = name] of [
    ["standings", {}],
    ["standings", { order: "net_chips", games: "2-9,11" }],
    ["standingsCsv", { separator: "semicolon" }, "standings.csv"],
    ["settlement", { chip_value: "0,35" }],
    ["settlement", { leftover: "winner", since: "1 jan 2020" }],
    ["settlement", { until: "3/4/2020" }],
    ["playerRecord", { player }, "players/record"],
  ]) {
    const question = { ...asked, choice: { ...asked, now: "2026-07-15T21:00" } };
    same(own(name, { games }, question), await served("GET", `${at}/${path}?${new URLSearchParams(asked)}`), path);
  }
  const kept = (changes) => changes.games.map(([, { game }]) => game);
  same(kept(own("importTable", Buffer.from(`\ufeff${file}`, "utf16le"))), JSON.parse(file).games);
  const now = new Date().toISOString();
  same(
    own("rename", { games }, "anna", "ÅSA", true, now),
    await served("POST", `${at}/players/rename`, { from: "anna", to: "ÅSA", join: true }),
  );
  const [renamed] = own("rename", { games }, "anna", "Ann", false, now);
  await table.rename("anna", "Ann");
  same(kept(renamed), (await served("GET", `${at}/export`)).games);
  same(
    own("setGuest", { games }, "Nobody", true),
    (await served("POST", `${at}/players/guest`, { player: "Nobody", guest: true })).guests,
  );
  const names = [...NAMES, ...SPELLINGS, "ǆ".repeat(30), "\u{1d160}".repeat(9)];
  same(own("nameKeys", names), (await served("POST", "/name-keys", { names })).keys);

  const reached =
    "amended undone redone struck inserted restated reassigned withdrawn renamed nothing_to_redo voided seated overruled game_over repeated_transfer paired stake_taken unknown_player unknown_card wrong_phase impossible_count not_a_pair";
  assert.deepEqual(
    reached.split(" ").filter((code) => !seen.has(code)),
    [],
  );
  console.log(`${compared} replies, with ${seen.size} codes`);
});
