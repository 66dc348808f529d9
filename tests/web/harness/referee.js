// The committed module in Node, through its own bindings.

import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../../../server/web/${name}`, import.meta.url));

export async function loadReferee() {
  // The page's folder has no package.json to tell Node that its files are modules.
  const referee = await import(`data:text/javascript;base64,${read("referee/bindings.js").toString("base64")}`);
  referee.initSync({ module: read("referee.wasm") });
  return referee;
}
