// The page uses nothing that Chromium 85 lacks, and a browser that is older still is told so.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "acorn";
import { tooNewApis, tooNewCss } from "./harness/compatibility.js";
import { test } from "./harness/fixtures.js";

const WEB = fileURLToPath(new URL("../../server/web/", import.meta.url));
const filesOf = (ending) => readdirSync(WEB, { recursive: true }).filter((file) => file.endsWith(ending));
const read = (file) => readFileSync(join(WEB, file), "utf8");

/** The page does without these where they are missing. */
const OPTIONAL_APIS = [
  "core/wake.js: released",
  "parts/download.js: canShare",
  "parts/download.js: share",
  "sharing/copy.js: share",
];
/** Without these, the browser draws its own focus ring. */
const OPTIONAL_CSS = /^:focus-visible$/;

test("the modules are ES2021, and the notice for old browsers is ES5", () => {
  for (const file of filesOf(".js")) {
    const age = file === "too-old.js" ? { ecmaVersion: 5 } : { ecmaVersion: 2021, sourceType: "module" };
    assert.doesNotThrow(() => parse(read(file), age), file);
  }
});

test("the scripts call nothing newer than Chromium 85", () => {
  const uses = tooNewApis(filesOf(".js").map((file) => join(WEB, file)));
  assert.deepEqual([...new Set(uses.map(({ file, name }) => `${relative(WEB, file)}: ${name}`))], OPTIONAL_APIS);
});

test("the styles have a fallback for whatever is newer than Chromium 85", () => {
  const needed = (file) => tooNewCss(read(file)).filter((use) => !OPTIONAL_CSS.test(use.split(": ")[1]));
  assert.deepEqual(
    filesOf(".css").flatMap((file) => needed(file).map((use) => `${file}:${use}`)),
    [],
  );
});

test("these checks find what is too new", ({ after }) => {
  const folder = mkdtempSync(join(tmpdir(), "kortbord-too-new-"));
  after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "new.js");
  writeFileSync(
    file,
    `[1].at(0); Object.hasOwn({}, "a"); structuredClone(1); document.body.replaceChildren(); AbortSignal.timeout(1);
     "".replaceAll("a", "b"); ({ at: 1 }).at;`,
  );
  assert.deepEqual(
    tooNewApis([file]).map(({ name }) => name),
    ["at", "hasOwn", "structuredClone", "replaceChildren", "timeout"],
  );
  const sheet = `a:has(b), :is(i) { inset: 0; rotate: 1deg; height: 1dvh; color: color-mix(in srgb, red, blue) }
    b { height: 1vh; height: 1dvh; width: min(1px, 1vw); gap: 0 } @supports (inset: 0) { b { inset: 0 } }`;
  assert.deepEqual(
    tooNewCss(sheet).map((use) => use.replace(/\(.*/, "")),
    [":has", ":is", "inset", "rotate", "1dvh", "color-mix"].map((what) => `1: ${what}`),
  );
});
