// What a first visit downloads.

import assert from "node:assert/strict";
import { evening, FIVE } from "./harness/evening.js";
import { weigh } from "./harness/weigh.js";

evening(
  "the first screen is at most 100 KB, and all of it 1 MB, from one host under a strict policy",
  async (scene) => {
    const table = await scene.server.table("komet", FIVE);
    const one = await scene.phone({ locale: "sv-SE" });
    const hosts = new Set();
    one.page.on("request", (request) => hosts.add(new URL(request.url()).hostname));
    const reply = one.page.waitForResponse((response) => response.request().isNavigationRequest());
    const { first, all } = await weigh(one, table);
    scene.note(`${first} and ${all} bytes, with headers and the game`);
    assert.ok(first <= 100_000 && all <= 1_000_000);
    assert.deepEqual([...hosts], ["table.internal"]);
    const policy = (await reply).headers()["content-security-policy"];
    assert.match(policy, /default-src 'none'/);
    assert.doesNotMatch(policy, /'unsafe/);
  },
);
