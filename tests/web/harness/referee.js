// The committed module in Node, through its own bindings.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { WEB } from "./sources.js";

const read = (name) => readFileSync(join(WEB, "generated", name));
const module = new WebAssembly.Module(gunzipSync(read("page/referee.wasm.gz")));
let loaded = 0;

/** Each has an instance of its own, as a tab does. */
export async function loadReferee() {
  const referee = await import(`data:text/javascript;base64,${read("referee.js").toString("base64")}#${loaded++}`);
  referee.initSync({ module });
  return referee;
}
