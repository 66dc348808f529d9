import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ABC, evening } from "./harness/evening.js";

// The page's folder has no package.json to tell Node that these are modules.
async function catalogue(code) {
  const source = readFileSync(new URL(`../../server/web/words/${code}.js`, import.meta.url), "base64");
  return (await import(`data:text/javascript;base64,${source}`)).default;
}

/** What every translation of a message shares: its plural forms, their blanks and their lines. */
const shape = (message) =>
  [message].flat().map((form) => ({
    said: form.trim() !== "",
    blanks: (form.match(/\{\w+\}/g) ?? []).sort(),
    lines: form.split("\n").length,
  }));

const shapes = async (code) =>
  Object.fromEntries(Object.entries(await catalogue(code)).map(([word, message]) => [word, shape(message)]));

for (const code of ["sv", "nb"]) {
  test(`${code} has every message, with the same blanks and plurals as English`, async () => {
    assert.deepEqual(await shapes(code), await shapes("en"));
  });
}

evening("the page and the referee speak the phone's language, or the one chosen", async ({ server, phone }) => {
  const table = await server.table("komet", ABC);
  await table.tally("B", { A: 1, C: 2 });
  const one = await (await phone({ locale: "nn-NO" })).open(table.keys.play);
  await one.shows("h1", ["Runde 2 av 6 B gir og betaler 15"]);
  await one.sees("C betaler", ".result");
  await one.tap("Stilling");
  await one.sees("1 runde spilt");

  await one.tap("Mer", "Svenska", "Bordet");
  await one.sees("C betalar", ".result");
  await table.tally("B", { A: 1, C: 2 });
  await one.page.reload();
  await one.tap("Ställning");
  await one.sees("2 givar spelade");
  assert.equal(await one.page.locator("html").getAttribute("lang"), "sv");
});
