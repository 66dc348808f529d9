// Makes the generated folder's files in memory, all but the module's.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { FluentResource } from "@fluent/bundle";
import { build } from "esbuild";
import typesOf, { astToString } from "openapi-typescript";

export const WEB = fileURLToPath(new URL("..", import.meta.url));

/** @typedef {[path: string, contents: string | Uint8Array]} Output */

/** @param {string} path */
const read = (path) => readFileSync(join(WEB, path), "utf8");

/** @param {string} folder */
const filesIn = (folder) => readdirSync(join(WEB, folder), { recursive: true, encoding: "utf8" }).sort();

/** A language's messages from every folder. @param {string} language */
const catalogue = (language) =>
  filesIn("src")
    .filter((path) => basename(path) === `${language}.ftl`)
    .map((path) => read(`src/${path}`).replace(/^(#.*)?\n/gm, ""))
    .join("");

/**
 * The same in two files: what the first screen's `script` names, whole or by its first word, and the rest.
 * @param {string} language @param {string} script @returns {Output[]}
 */
function inTwoFiles(language, script) {
  const messages = catalogue(language).split(/^(?=\w)/m);
  const isFirst = (/** @type {string} */ message) =>
    script.includes(`"${message.split(" ")[0]}"`) || script.includes(`\`${message.split("-")[0]}-\${`);
  return [
    [`words/${language}.ftl`, messages.filter(isFirst).join("")],
    [`words/${language}.rest.ftl`, messages.filter((message) => !isFirst(message)).join("")],
  ];
}

/** The licences of the packages that `inputs` come from. @param {string[]} inputs */
function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...packages].sort().map((folder) => {
    const { name, version, license, author } = JSON.parse(read(`${folder}/package.json`));
    const file = readdirSync(join(WEB, folder)).find((file) => /^licen[cs]e/i.test(file));
    return `${name} ${version}, ${license}\n\n${file ? read(`${folder}/${file}`).trim() : `Copyright ${author}. https://spdx.org/licenses/${license}`}\n`;
  });
  return notices.join(`\n${"-".repeat(80)}\n\n`);
}

/**
 * The first screen must be one script, and esbuild gives what two entries share a file of its own. So the second entry
 * is the whole page: what they share is then all of the first, as main.js, and the first's own files can be dropped.
 * @type {import("esbuild").BuildOptions}
 */
const IN_TWO = {
  entryPoints: { first: "src/app/main.tsx" },
  stdin: { contents: 'import "./src/app/main.tsx"; export * from "./src/app/rest.ts";', resolveDir: WEB },
  format: "esm",
  splitting: true,
  chunkNames: "main",
};
/** @type {Record<string, string>} */
const RENAMED = { "stdin.js": "rest.js", "first.css": "main.css", "late.css": "rest.css" };

const UNWANTED = ["first.js", "stdin.css", "late.js"];

/** What is served. That under `root/` has a fixed address. @returns {Promise<Output[]>} */
export async function page({ isForDebugging = false } = {}) {
  /** @param {import("esbuild").BuildOptions} options */
  const compile = (options) =>
    build({
      absWorkingDir: WEB,
      outdir: ".",
      bundle: true,
      // Televisions from 2022.
      target: "chrome85",
      charset: "utf8",
      minify: !isForDebugging,
      sourcemap: isForDebugging && "inline",
      legalComments: "none",
      loader: { ".woff2": "file" },
      assetNames: "[name]",
      ...options,
      metafile: true,
      write: false,
    });
  const builds = await Promise.all([
    compile(IN_TWO),
    // Only its style is wanted.
    compile({ entryPoints: { late: "src/app/rest.ts" }, format: "esm" }),
    compile({ entryPoints: { "root/boot": "src/boot.ts" }, target: "es5" }),
    compile({ entryPoints: { "root/sw": "src/service-worker.ts" } }),
  ]);
  const compiled = builds
    .flatMap(({ outputFiles }) => outputFiles)
    .map(({ path, contents }) => /** @type {Output} */ ([path.slice(WEB.length), contents]))
    .filter(([path]) => !UNWANTED.includes(path))
    .map(([path, contents]) => [RENAMED[path] ?? path, contents]);
  const languages = filesIn("src/words").filter((file) => file.endsWith(".ftl"));
  const script = builds[0].outputFiles.find(({ path }) => basename(path) === "main.js")?.text ?? "";
  const icon = `data:image/svg+xml,${encodeURIComponent(read("public/icon.svg").trim())}`;
  /** @type {Record<string, string | Uint8Array>} */
  const files = {
    ...Object.fromEntries([
      ...compiled,
      ...languages.flatMap((file) => inTwoFiles(basename(file, ".ftl"), script)),
      ...filesIn("public")
        .filter((file) => file !== "icon.svg")
        .map((file) => [`root/${file}`, readFileSync(join(WEB, "public", file))]),
    ]),
    "root/index.html": read("public/index.html").replace("{icon}", icon),
    "root/licences.txt": licences(Object.keys(builds[0].metafile.inputs)),
  };
  return Object.entries(files);
}

/** The types of the API and of the page's words. @returns {Promise<Output[]>} */
export async function types() {
  const description = JSON.parse(read("../../openapi/openapi.json"));
  const api = await typesOf(description, { defaultNonNullable: false, rootTypes: true, rootTypesNoSchemaPrefix: true });
  const words = new FluentResource(catalogue("en")).body.map(({ id }) => `\n  | "${id}"`);
  return [
    ["api.d.ts", astToString(api)],
    ["words.d.ts", `export type Word =${words.join("")};\n`],
  ];
}
