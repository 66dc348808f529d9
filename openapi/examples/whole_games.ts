// Records a game of Komet and one of Svarteper through a generated client: whole_games.js [SERVER]

import assert from "node:assert/strict";
import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./kortbord.js";

type Schemas = components["schemas"];
type Game = Schemas["Game"];

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8080";

function accepted<Reply>({ data, error }: { data?: Reply; error?: Schemas["Problem"] }): Reply {
  assert(data, error?.detail);
  return data;
}

function clientWith(key: string): Client<paths> {
  return createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${key}` } });
}

// Only a server that was started with an operator's key looks at this one.
const operator = clientWith(process.env.KORTBORD_OPERATOR_KEY ?? "none");
const table = accepted(await operator.POST("/v1/tables", { body: { name: "The cabin" } }));
const client = clientWith(table.keys.play);

async function start(kind: Schemas["Kind"], ...players: string[]): Promise<Game> {
  const request = { params: { path: { table: table.id } }, body: { kind, players, rules: { laps: 1 } } };
  return accepted(await client.POST("/v1/tables/{table}/games", request));
}

/** With If-Match, the batch is refused if someone else has made an entry since we saw the game. */
async function record(game: Game, ...events: Schemas["Event"][]): Promise<Game> {
  const params = { path: { game: game.id }, header: { "If-Match": `"${game.seq}"` } };
  const update = accepted(await client.POST("/v1/games/{game}/events/batch", { params, body: { events } }));
  for (const call of update.calls) console.log(call.text);
  return update.game;
}

function scores(game: Game): Record<string, number> {
  return Object.fromEntries(game.standings.map(({ player, score }) => [player, score]));
}

let game = await start("komet", "Anna", "Bo", "Cia");
game = await record(game, { type: "deal" }, { type: "play", player: "Bo", card: "KH" });

// A refusal is a Problem with a stable code and its facts, and it changes nothing.
const { error: refusal } = await client.POST("/v1/games/{game}/events", {
  params: { path: { game: game.id } },
  body: { type: "play", player: "Cia", card: "4S" },
});
assert(refusal);
assert.deepEqual([refusal.status, refusal.code, refusal.card], [422, "must_follow", "AH"]);
console.log(refusal.detail);

game = await record(game, { type: "claim", player: "Cia", card: "AD" });
game = await record(game, { type: "tally", winner: "Bo", cards_left: { Anna: 3, Cia: 4 }, comet_holder: "Cia" });
assert.deepEqual(scores(game), { Anna: 82, Bo: 111, Cia: 97 });
game = await record(game, { type: "deal" }, { type: "claim", player: "Anna", card: "KD" }, { type: "comet_played" });
game = await record(game, { type: "tally", winner: "Anna", cards_left: { Bo: 2, Cia: 5 } }, { type: "deal" });
game = await record(game, { type: "tally", winner: "Cia", cards_left: { Anna: 1, Bo: 6 }, comet_holder: "Anna" });
assert.deepEqual(scores(game), { Anna: 95, Bo: 88, Cia: 85 });
assert.deepEqual([game.phase, game.winners], ["finished", ["Anna"]]);

game = await start("svarteper", "Ola", "Kari", "Per");
game = await record(game, { type: "deal" }, { type: "pair", player: "Ola", cards: ["7S", "7C"] }, { type: "draw" });
game = await record(game, { type: "loser", player: "Kari" });
for (const player of ["Per", "Kari"]) {
  game = await record(game, { type: "deal" }, { type: "loser", player });
}
assert.deepEqual(scores(game), { Ola: 0, Kari: 2, Per: 1 });
assert.deepEqual([game.phase, game.winners], ["finished", ["Ola"]]);
