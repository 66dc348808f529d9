// The server leaves out comments and spaces. Real parsers must find the same program in what is left.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import ts from "typescript";
import { test } from "./harness/fixtures.js";

/** Each file of the release with this ending, as it is written and as it is sent. */
async function files(server, ending) {
  const get = (path) => fetch(`http://127.0.0.1:${server.port}/${path}`);
  const { release } = await (await get("release.json")).json();
  const names = await (await get(`web/${release}/files.json`)).json();
  const addressOf = (name) => (name.startsWith("root/") ? name.slice("root/".length) : `web/${release}/${name}`);
  const both = async (name) => ({
    name,
    written: readFileSync(new URL(`../../server/web/${name}`, import.meta.url), "utf8"),
    sent: (await (await get(addressOf(name))).text()).replace(release, "{release}"),
  });
  const found = await Promise.all(
    [...names, "root/boot.js", "root/sw.js"].filter((it) => it.endsWith(ending)).map(both),
  );
  assert.ok(found.length > 5);
  for (const { name, written, sent } of found) {
    assert.ok(sent.length < written.length, `${name} is sent as it is written; see server/src/http/page/compact.rs`);
  }
  return found;
}

/** Every node of the syntax tree, with its line, and the text of each token. */
function tree(text) {
  const file = ts.createSourceFile("file.js", text, ts.ScriptTarget.Latest, true);
  const nodes = [];
  const visit = (node) => {
    if (ts.isJSDoc(node) || node.getWidth() === 0) return;
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    nodes.push(`${line} ${node.kind} ${ts.isToken(node) ? node.getText() : ""}`);
    node.getChildren().forEach(visit);
  };
  file.statements.forEach(visit);
  return nodes;
}

test("every script is sent lighter, with the same syntax on the same lines", async ({ server }) => {
  for (const { name, written, sent } of await files(server, ".js")) assert.deepEqual(tree(sent), tree(written), name);
});

test("every style sheet is sent lighter, with the same rules", async ({ server, newPhone }) => {
  const { page } = await newPhone();
  const rules = (text) =>
    page.evaluate((text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      // A value with var() is kept as it was spelled.
      return [...sheet.cssRules].map((rule) => rule.cssText.replace(/\s+/g, " ").replace(/([,:]) /g, "$1"));
    }, text);
  for (const { name, written, sent } of await files(server, ".css")) {
    assert.deepEqual(await rules(sent), await rules(written), name);
  }
});
