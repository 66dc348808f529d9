import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "@fluent/syntax";
import { ABC, expect, test } from "./harness/fixtures.js";
import { WEB } from "./harness/sources.js";

const SOURCES = readdirSync(join(WEB, "src"), { recursive: true });
const read = (path) => readFileSync(join(WEB, "src", path), "utf8");

/** Every folder's messages. The page itself would pass over one that it cannot read. */
function messages(code) {
  const entries = SOURCES.filter((path) => basename(path) === `${code}.ftl`).flatMap((path) => parse(read(path)).body);
  expect(entries.filter(({ type }) => type === "Junk")).toStrictEqual([]);
  return entries.filter(({ type }) => type === "Message");
}

/** What every translation of a message shares: its blanks, in each of its plural forms. */
function formsOf({ elements }) {
  const filled = elements.flatMap(({ expression }) => expression ?? []);
  const plural = filled.find(({ variants }) => variants);
  return plural?.variants.flatMap(({ value }) => formsOf(value)) ?? [`${filled.map(({ id }) => id.name).sort()}`];
}

const shapes = (code) =>
  Object.fromEntries(messages(code).map(({ id, value }) => [id.name, [...new Set(formsOf(value))]]));

const WORDS = messages("en").map(({ id }) => id.name);

test("no folder's word hides another", () => {
  expect(WORDS.filter((word, index) => WORDS.indexOf(word) !== index)).toStrictEqual([]);
});

test("every word is used", () => {
  const code = SOURCES.filter((path) => /\.tsx?$/.test(path))
    .map(read)
    .join();
  const isUsed = (word) => code.includes(`"${word}"`) || code.includes(`\`${word.split("-")[0]}-\${`);
  expect(WORDS.filter((word) => !isUsed(word))).toStrictEqual([]);
});

for (const code of ["sv", "nb"]) {
  test(`${code} has every message, with the same blanks as English`, () => {
    expect(shapes(code)).toStrictEqual(shapes("en"));
  });
}

test("the page and the referee speak the phone's language, or the one chosen", async ({ server, newPhone }) => {
  const table = await server.table("komet", ABC);
  await table.tally("B", { A: 1, C: 2 });
  const one = await (await newPhone({ locale: "nn-NO" })).open(table.keys.play);
  await one.shows(one.heading, ["Runde 2 av 6 Komet · B gir"]);
  await one.explains("C betaler");
  await one.tap("Protokoll");
  await one.sees("1 runde spilt");

  await one.tap("Bordet", "Svenska", "Spela");
  await one.explains("C betalar");
  await table.tally("B", { A: 1, C: 2 });
  await one.reload();
  await one.tap("Protokoll");
  await one.sees("2 givar spelade");
  await expect(one.page.locator("html")).toHaveAttribute("lang", "sv");
});
