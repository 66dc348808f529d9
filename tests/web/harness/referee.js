// The committed module in Node, through the page's own loader.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export async function loadReferee() {
  // The page's folder has no package.json to tell Node that its files are modules.
  const copy = mkdtempSync(join(tmpdir(), "kortbord-module-"));
  cpSync(new URL("../../../server/web", import.meta.url), copy, { recursive: true });
  writeFileSync(join(copy, "package.json"), '{"type": "module"}');
  const { instantiate } = await import(pathToFileURL(join(copy, "referee/module.js")));
  const module = await WebAssembly.compile(readFileSync(join(copy, "referee.wasm")));
  rmSync(copy, { recursive: true });
  return instantiate(module);
}
