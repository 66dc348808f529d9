// The page's own TypeScript, for Node.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const WEB = fileURLToPath(new URL("../../../server/web/", import.meta.url));

const { buildSync } = createRequire(WEB)("esbuild");

/** All of a language's words, as they are built. */
export const catalogueOf = (language) =>
  [language, `${language}.rest`].map((name) => readFileSync(join(WEB, `generated/page/words/${name}.ftl`))).join("");

/** All that these files of `src` export, as one module that shares nothing with any other. */
export async function importSources(...files) {
  const folder = mkdtempSync(join(tmpdir(), "kortbord-sources-"));
  const outfile = join(folder, "sources.mjs");
  const contents = files.map((file) => `export * from "./src/${file}";`).join("\n");
  try {
    buildSync({ stdin: { contents, resolveDir: WEB }, bundle: true, format: "esm", outfile });
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
