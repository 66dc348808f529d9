// How the page arrives: the module, the caches, and a new release.

import assert from "node:assert/strict";
import { ABC, evening, NETWORK_FAILURES } from "./harness/evening.js";
import { NEXT_RELEASE, site, upgradable } from "./harness/hosts.js";
import { eventually, SECURE } from "./harness/phone.js";

evening(
  "a tap before the module has come waits for it, also if the network goes between",
  async ({ server, phone }) => {
    const table = await server.table("svarteper", ABC);
    const one = await phone();
    one.expectedFailures = NETWORK_FAILURES;
    let reachable = false;
    await one.page.route("**/referee.wasm", (route) => (reachable ? route.continue() : route.abort()));
    await one.page.goto(`${one.address}#key=${table.keys.play}`);
    await one.tap("A", "Yes");
    await one.sees("The referee is on its way");
    await one.tap("Cancel", "B", "Yes");
    reachable = true;
    await one.sees("Deal 2");
    await one.settled();
    assert.deepEqual(await table.scores(), { A: 0, B: 1, C: 0 });
  },
);

const releaseOf = (phone) =>
  phone.page.evaluate(() => document.querySelector("script").src.split("?")[1]).catch(() => "loading");

for (const host of ["table.internal", SECURE]) {
  evening(
    `on ${host} it opens with the server gone, and then takes a new release`,
    async ({ server, phone, after }) => {
      const table = await server.table("svarteper", ABC);
      const via = await upgradable(after, server);
      const one = await (await phone({ via, host, lasting: true })).open(table.keys.play);
      one.expectedFailures = /404|net::ERR_/;
      if (host === SECURE) await one.installed();
      one.network.cut();
      await one.tap("A", "Yes");
      await eventually(async () => (await one.stored())[0].waiting.length, 1);
      await one.restartBrowser();
      await one.open();
      await one.sees(host === SECURE ? "entries wait on this phone" : "do not reload");
      if (host === SECURE) await one.page.reload();
      await one.tap("B", "Yes");

      via.upgrade();
      one.network.mend();
      await eventually(() => releaseOf(one), NEXT_RELEASE);
      await one.refereed();
      await one.settled();
      assert.deepEqual(await table.scores(), { A: 1, B: 1, C: 0 });
      one.network.cut();
      await one.restartBrowser();
      await one.open();
      await one.sees("Deal 3");
      assert.equal(await releaseOf(one), NEXT_RELEASE);
    },
  );
}

evening("a phone that has only part of a release takes the next one", async ({ server, phone, after }) => {
  const table = await server.table("svarteper", ABC);
  const via = await upgradable(after, server);
  const one = await phone({ via });
  one.expectedFailures = /404|net::ERR_/;
  const comes = (route) => (route.request().url().includes(NEXT_RELEASE) ? route.continue() : route.abort());
  await one.page.route("**/referee.wasm", comes);
  await one.page.goto(`${one.address}#key=${table.keys.play}`);
  await one.tap("A", "Yes");
  await one.sees("The referee is on its way");
  via.upgrade();
  await eventually(() => releaseOf(one), NEXT_RELEASE);
  await one.refereed();
  await one.tap("A", "Yes");
  await one.sees("Deal 2");
});

evening("a page whose rest fails to start says so", async ({ server, phone }) => {
  const table = await server.table("svarteper", ABC);
  const one = await phone();
  await one.page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new RangeError("Out of memory"));
  });
  await one.page.goto(`${one.address}#key=${table.keys.play}`);
  await one.sees("Kortbord could not be loaded", "main");
});

evening("the static files take a new release, and keep their tables", async ({ phone, after }) => {
  const files = await site(after);
  const via = await upgradable(after, files.via, files.path);
  const one = await (await phone({ ...files, via })).open();
  await one.addNames(...ABC);
  await one.tap("Start Komet", "Komet!");
  await one.installed();
  via.upgrade();
  await one.reopen();
  await eventually(() => releaseOf(one), NEXT_RELEASE);
  await one.sees("Played", ".star");
  assert.equal((await one.page.evaluate(() => caches.keys())).length, 1);
});
