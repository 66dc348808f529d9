import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { ABC, test } from "./harness/fixtures.js";

const WEB = new URL("../../server/web/", import.meta.url);
const FOLDERS = readdirSync(WEB, { recursive: true }).filter((path) => /(^|\/)words$/.test(path));

/** Every folder's messages, as pairs of word and message. */
async function messages(code) {
  const modules = FOLDERS.map((folder) => {
    // The page's folder has no package.json to tell Node that these are modules.
    const source = readFileSync(new URL(`${folder}/${code}.js`, WEB), "base64");
    return import(`data:text/javascript;base64,${source}`);
  });
  return (await Promise.all(modules)).flatMap((module) => Object.entries(module.default));
}

/** What every translation of a message shares: its plural forms, their blanks and their lines. */
const shape = (message) =>
  [message].flat().map((form) => ({
    said: form.trim() !== "",
    blanks: (form.match(/\{\w+\}/g) ?? []).sort(),
    lines: form.split("\n").length,
  }));

const shapes = async (code) =>
  Object.fromEntries((await messages(code)).map(([word, message]) => [word, shape(message)]));

test("no folder's word hides another", async () => {
  const words = (await messages("en")).map(([word]) => word);
  assert.deepEqual(
    words.filter((word, index) => words.indexOf(word) !== index),
    [],
  );
});

for (const code of ["sv", "nb"]) {
  test(`${code} has every message, with the same blanks and plurals as English`, async () => {
    assert.deepEqual(await shapes(code), await shapes("en"));
  });
}

test("the page and the referee speak the phone's language, or the one chosen", async ({ server, newPhone }) => {
  const table = await server.table("komet", ABC);
  await table.tally("B", { A: 1, C: 2 });
  const one = await (await newPhone({ locale: "nn-NO" })).open(table.keys.play);
  await one.shows(one.heading, ["Runde 2 av 6 B gir og betaler 15"]);
  await one.sees("C betaler", one.result);
  await one.tap("Stilling");
  await one.sees("1 runde spilt");

  await one.tap("Mer", "Svenska", "Bordet");
  await one.sees("C betalar", one.result);
  await table.tally("B", { A: 1, C: 2 });
  await one.reload();
  await one.tap("Ställning");
  await one.sees("2 givar spelade");
  assert.equal(await one.page.locator("html").getAttribute("lang"), "sv");
});
