// What a first visit downloads.

import { expect, FIVE, test } from "./harness/fixtures.js";
import { weigh } from "./harness/weigh.js";

test("the first screen is at most 10 requests and 100 KB, and all of it 1.3 MB, from one host under a strict policy", async ({
  server,
  newPhone,
}) => {
  const table = await server.table("komet", FIVE);
  const one = await newPhone({ locale: "sv-SE" });
  const hosts = new Set();
  one.page.on("request", (request) => hosts.add(new URL(request.url()).hostname));
  const reply = one.page.waitForResponse((response) => response.request().isNavigationRequest());
  const { first, all } = await weigh(one, table);
  console.log(`${first.requests.length} requests, ${first.bytes} and ${all} bytes, with headers and the game`);
  // A slow machine may see the page's first look for a new release, which nothing waits for.
  expect(first.requests.filter((path) => path !== "/release.json").length, `${first.requests}`).toBeLessThanOrEqual(10);
  expect(first.bytes).toBeLessThanOrEqual(100_000);
  expect(all).toBeLessThanOrEqual(1_300_000);
  expect([...hosts]).toStrictEqual(["table.internal"]);
  const policy = (await reply).headers()["content-security-policy"];
  expect(policy).toMatch(/default-src 'none'/);
  expect(policy).not.toMatch(/'unsafe/);
});
