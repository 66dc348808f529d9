// What the first release's page left on a phone. That page is taken from the git history, and really played.

import assert from "node:assert/strict";
import { BO_OUT, evening, THREE } from "./harness/evening.js";
import { withPageOf } from "./harness/hosts.js";
import { eventually } from "./harness/phone.js";

const RELEASED = "8dc3a95";

async function withOldPage({ server, phone, after }, play) {
  const table = await server.table("komet", THREE);
  const via = await withPageOf(after, server, RELEASED);
  const one = await phone({ via });
  one.expectedFailures = /404|412|422|net::ERR_/;
  await one.page.goto(`${one.address}#key=${table.keys.play}`);
  await one.sees("Deal 1 of 6");
  await play(one, table);
  await one.page.close();
  via.upgrade();
  one.network.mend();
  await one.newTab();
  await one.page.goto(one.address);
  return [table, one];
}

const outbox = (phone) => phone.page.evaluate(() => JSON.parse(localStorage["kortbord.outbox"]));

evening("its table opens, and what waited lands once, behind a lost reply too", async (scene) => {
  const [table, phone] = await withOldPage(scene, async (phone) => {
    phone.network.cutBeforeTheReply();
    await phone.tap("ace of diamonds", "Cia");
    await phone.sees("No connection");
    await phone.endDeal(BO_OUT);
    await phone.endDeal(BO_OUT);
    await phone.sees("3 waiting");
  });
  await phone.shows(".balances b", ["79", "99", "97"]);
  await phone.settled();
  assert.deepEqual(await table.types(), ["deal", "claim", "tally", "deal", "tally"]);
  await eventually(() => outbox(phone), []);
});

evening("deals that it could only have dropped can be mended", async (scene) => {
  const [table, phone] = await withOldPage(scene, async (phone) => {
    phone.network.cut();
    await phone.tap("More", "Seats");
    await phone.addNames("Dan");
    await phone.tap("Save");
    await phone.endDeal(BO_OUT);
    await phone.endDeal(BO_OUT);
  });
  await phone.shows("h2", ["Deal 1", "Deal 2", "After saving"]);
  await eventually(table.types, ["seating"]);
  for (const deal of [0, 1]) {
    await phone.button("Change").nth(deal).tap();
    await phone.fillHands({ Dan: 1 });
    await phone.tap("Save");
  }
  await phone.tap("Save");
  await eventually(table.scores, { Bo: 101, Dan: 98, Cia: 92, Anna: 79 });
});

evening("entries for a game that is gone are shown, and not dropped unasked", async (scene) => {
  const [, phone] = await withOldPage(scene, async (phone, table) => {
    phone.network.cut();
    await phone.endDeal(BO_OUT);
    await table.call("DELETE", `/games/${(await table.get()).id}`);
  });
  await phone.tap("1 more entry waits");
  await phone.sees("Bo goes out (Anna 3, Cia 4)");
  await phone.tap("Drop them all", "Drop for good");
  await eventually(() => outbox(phone), []);
});
