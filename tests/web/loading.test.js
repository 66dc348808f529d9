// How the page arrives: the module, the caches, and a new release.

import { ABC, expect, NETWORK_FAILURES, test } from "./harness/fixtures.js";
import { NEXT_RELEASE, site, upgradable } from "./harness/hosts.js";
import { SECURE } from "./harness/phone.js";
import { TO } from "./harness/ways.js";

test("a tap before the module has come waits for it, also if the network goes between", async ({
  server,
  newPhone,
}) => {
  const table = await server.table("svarteper", ABC);
  const one = await newPhone();
  one.expectedFailures = NETWORK_FAILURES;
  let reachable = false;
  await one.page.route("**/referee.wasm", (route) => (reachable ? route.continue() : route.abort()));
  await one.visit(table.keys.play);
  await one.tap("A", "Yes");
  await one.sees("The referee is on its way");
  await one.tap("Cancel", "B", "Yes");
  reachable = true;
  await one.sees("Deal 2");
  await one.settled();
  expect(await table.scores()).toStrictEqual({ A: 0, B: 1, C: 0 });
});

test("the screens that come after the first are tried again until they have come", async ({ server, newPhone }) => {
  const table = await server.table("svarteper", ABC);
  const one = await newPhone();
  one.expectedFailures = NETWORK_FAILURES;
  let refused = 0;
  // The file is fetched with the rest of the release, and the network goes just as it is to be run.
  await one.page.route("**/rest.js", (route) =>
    route.request().resourceType() === "script" && !refused++ ? route.abort() : route.continue(),
  );
  await one.visit(table.keys.play);
  await one.tap(TO.history);
  await expect(one.games).toHaveCount(1);
  expect(refused).toBe(2);
});

const releaseOf = (phone) =>
  phone.page.evaluate(() => document.querySelector("script").src.split("?")[1]).catch(() => "loading");

for (const host of ["table.internal", SECURE]) {
  test(`on ${host} it opens with the server gone, and then takes a new release`, async ({
    server,
    newPhone,
    after,
  }) => {
    const table = await server.table("svarteper", ABC);
    const via = await upgradable(after, server);
    const one = await (await newPhone({ via, host, lasting: true })).open(table.keys.play);
    one.expectedFailures = /404|net::ERR_/;
    if (host === SECURE) await one.installed();
    one.network.cut();
    await one.tap("A", "Yes");
    await expect.poll(async () => (await one.stored())[0]?.waiting.length).toBe(1);
    await one.restartBrowser();
    await one.open();
    await one.sees(host === SECURE ? "No connection. Play on." : "do not reload");
    if (host === SECURE) await one.reload();
    await one.tap("B", "Yes");

    via.upgrade();
    one.network.mend();
    await expect.poll(() => releaseOf(one)).toStrictEqual(NEXT_RELEASE);
    await one.refereed();
    await one.settled();
    expect(await table.scores()).toStrictEqual({ A: 1, B: 1, C: 0 });
    one.network.cut();
    await one.restartBrowser();
    await one.open();
    await one.sees("Deal 3");
    expect(await releaseOf(one)).toBe(NEXT_RELEASE);
  });
}

test("a phone that has only part of a release takes the next one", async ({ server, newPhone, after }) => {
  const table = await server.table("svarteper", ABC);
  const via = await upgradable(after, server);
  const one = await newPhone({ via });
  one.expectedFailures = /404|net::ERR_/;
  const comes = (route) => (route.request().url().includes(NEXT_RELEASE) ? route.continue() : route.abort());
  await one.page.route("**/referee.wasm", comes);
  await one.visit(table.keys.play);
  await one.tap("A", "Yes");
  await one.sees("The referee is on its way");
  via.upgrade();
  await expect.poll(() => releaseOf(one)).toStrictEqual(NEXT_RELEASE);
  await one.refereed();
  await one.tap("A", "Yes");
  await one.sees("Deal 2");
});

test("a page whose rest fails to start says so", async ({ server, newPhone }) => {
  const table = await server.table("svarteper", ABC);
  const one = await newPhone();
  await one.page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new RangeError("Out of memory"));
  });
  await one.visit(table.keys.play);
  await one.sees("Kortbord could not be loaded", one.main);
});

test("the static files take a new release, and keep their tables", async ({ newPhone, after }) => {
  const files = await site(after);
  const via = await upgradable(after, files.via, files.path);
  const one = await (await newPhone({ ...files, via })).open();
  await one.addNames(...ABC);
  await one.tap("Start Komet", "Komet!");
  await one.installed();
  via.upgrade();
  await one.reopen();
  await expect.poll(() => releaseOf(one)).toStrictEqual(NEXT_RELEASE);
  await one.sees("Played", one.star);
  expect((await one.page.evaluate(() => caches.keys())).length).toBe(1);
});

test("a remembered house rule holds for a game that is started before the module has come", async ({
  server,
  newPhone,
}) => {
  const table = await server.table();
  const one = await newPhone();
  one.expectedFailures = NETWORK_FAILURES;
  await one.page.addInitScript(() => {
    localStorage["kortbord.drafts"] = JSON.stringify({ "rules-komet": { scope: "", values: { laps: "3" }, visit: 0 } });
  });
  await one.page.route("**/referee.wasm", (route) => route.abort());
  await one.visit(table.keys.play);
  await one.addNames(...ABC);
  await one.tap("Start Komet");
  await one.sees("The referee is on its way");
  await one.page.unrouteAll();
  await one.sees("Deal 1 of 9");
});
