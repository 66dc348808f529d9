// The page uses nothing that Chromium 85 lacks, and a browser that is older still is told so.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { parse } from "acorn";
import { tooNewApis, tooNewCss } from "./harness/compatibility.js";
import { test } from "./harness/fixtures.js";
import { WEB } from "./harness/sources.js";

const SOURCES = join(WEB, "src");
const filesOf = (ending) => readdirSync(SOURCES, { recursive: true }).filter((file) => ending.test(file));
const read = (file) => readFileSync(join(SOURCES, file), "utf8");

/** The page does without these where they are missing. */
const OPTIONAL_APIS = [
  "device/wake.ts: released",
  "features/common/copy.tsx: share",
  "features/common/download.tsx: canShare",
  "features/common/download.tsx: share",
];
/** Without these, the browser draws its own focus ring. */
const OPTIONAL_CSS = /^:focus-visible$/;

test("the script that tells old browsers so is ES5", () => {
  assert.doesNotThrow(() => parse(readFileSync(join(WEB, "generated/page/root/boot.js"), "utf8"), { ecmaVersion: 5 }));
});

test("the scripts call nothing newer than Chromium 85", () => {
  const uses = tooNewApis(filesOf(/\.tsx?$/).map((file) => join(SOURCES, file)));
  const named = uses.map(({ file, name }) => `${relative(SOURCES, file)}: ${name}`);
  assert.deepEqual([...new Set(named)].sort(), OPTIONAL_APIS);
});

test("the styles have a fallback for whatever is newer than Chromium 85", () => {
  const needed = (file) => tooNewCss(read(file)).filter((use) => !OPTIONAL_CSS.test(use.split(": ")[1]));
  assert.deepEqual(
    filesOf(/\.css$/).flatMap((file) => needed(file).map((use) => `${file}:${use}`)),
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
