// Pages on other origins, and Kortbord's own behind a proxy.

import { expect, THREE, test } from "./harness/fixtures.js";
import { asNginx, folder } from "./harness/hosts.js";
import { SECURE } from "./harness/phone.js";

const SCOREBOARD = new URL("../../openapi/examples/scoreboard", import.meta.url).pathname;

test("the example scoreboard follows a table from another origin, which cannot make tables", async ({
  server,
  newPhone,
  after,
}) => {
  const table = await server.table("komet", ["Anna", "Bo", "<b>x</b>"]);
  const phone = await newPhone(await folder(after, SCOREBOARD));
  phone.expectedFailures = /40[13]|net::ERR_/;
  const { page } = phone;
  const origin = `http://table.internal:${server.port}`;
  const show = async (key) => {
    await page.getByLabel("watch link").fill(`${origin}/#key=${key}`);
    await page.getByRole("button", { name: "Show" }).click();
  };
  await phone.visit();
  await show("wrong");
  await phone.sees("No table has that key");
  await show(table.keys.watch);
  await phone.shows(phone.page.getByRole("row"), ["1 Anna 100", "1 Bo 100", "1 <b>x</b> 100"]);
  await table.tally("Bo", { Anna: 3, "<b>x</b>": 4 });
  await phone.shows(phone.page.getByRole("row"), ["1 Bo 107", "2 <b>x</b> 96", "3 Anna 82"]);

  const { id } = await table.get();
  const answers = await page.evaluate(
    async ([server, id, key]) => {
      const made = await fetch(`${server}/v1/tables`, { method: "POST", body: "{}" });
      const headers = { Authorization: `Bearer ${key}`, "Idempotency-Key": "one", "If-Match": '"2"' };
      const said = await fetch(`${server}/v1/games/${id}/say`, { method: "POST", headers, body: '{"text": "undo"}' });
      return [made.status, (await made.json()).code, said.status, said.headers.get("ETag").replace(/\.\w+/, "")];
    },
    [origin, id, table.keys.play],
  );
  expect(answers).toStrictEqual([403, "foreign_origin", 200, '"3"']);
  await phone.sees("Anna deals");
  await table.call("POST", `/tables/${table.id}/keys`);
  await phone.sees("No table has that key");
});

test("the page makes a table behind a proxy that hides its host", async ({ newPhone, after, server }) => {
  const phone = await (await newPhone({ via: await asNginx(after, server), host: SECURE })).open();
  await phone.addNames(...THREE);
  await phone.tap("Start");
  await phone.sees("Anna deals");
  await phone.settled();
  expect(phone.page.url()).toMatch(/#key=[0-9a-f]{32}/);
});
