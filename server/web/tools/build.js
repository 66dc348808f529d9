// Writes the page to the generated folder. With --check, it fails if that would change anything.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { page, types, WEB } from "./bundle.js";

const FOLDER = join(WEB, "generated");
/** server/wasm/build writes the first three. */
const KEPT = ["referee.js", "referee.d.ts", "page/referee.wasm.gz", "README.md"];

const wanted = new Map([
  ...(await types()).map(([path, contents]) => /** @type {const} */ ([join(FOLDER, path), contents])),
  ...(await page()).map(([path, contents]) => /** @type {const} */ ([join(FOLDER, "page", path), contents])),
]);
const stale = [...wanted].filter(
  ([path, contents]) => !existsSync(path) || !readFileSync(path).equals(Buffer.from(contents)),
);
const strays = readdirSync(FOLDER, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name))
  .filter((path) => !wanted.has(path) && !KEPT.some((kept) => path === join(FOLDER, kept)));

if (!process.argv.includes("--check")) {
  for (const path of strays) rmSync(path);
  for (const [path, contents] of stale) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
} else if (stale.length || strays.length) {
  console.error([...stale.map(([path]) => path), ...strays].join("\n"));
  console.error("The built page is stale. Run server/web/build, and commit the result.");
  process.exitCode = 1;
}
