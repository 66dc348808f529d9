// The end of a game, and the picture of it.

import { FINISH } from "../harness/events.js";

export async function komet({ table, phone, tap, shot }) {
  const played = await table("komet", 9, { laps: 9 });
  await played.enter(FINISH);
  await phone.open(played.keys.play);
  await shot("game over");
  await tap("share-result");
  await phone.page.locator(".primary:enabled").waitFor();
  await shot("the picture");
}

export async function others({ table, phone, players, shot }) {
  const finished = async (name, kind, deals, ...events) => {
    const played = await table(kind, deals);
    await played.enter(...events, FINISH);
    await phone.open(played.keys.play);
    await shot(name);
  };
  await finished("Svarteper", "svarteper", 8);
  await finished("a shared win", "svarteper", 1);
  await finished("points, and one has left", "points", 5, { type: "seating", players: [...players.slice(1), "Mio"] });
  await finished("no winner", "komet", 0);
}
