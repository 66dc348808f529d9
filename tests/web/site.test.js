// A table on the phone alone: the static files, under a path.

import { readFileSync } from "node:fs";
import { ABC, BO_OUT, expect, NETWORK_FAILURES, THREE, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { inspect } from "./harness/inspect.js";
import { names } from "./harness/locators.js";
import { GAME_MENU, TO } from "./harness/ways.js";

const FORMAT_1 = new URL("../storage/formats/1/export.json", import.meta.url);

async function restart(phone, requests) {
  await expect.poll(async () => (await phone.stored()).at(-1)?.log.length).toStrictEqual(requests);
  await phone.restartBrowser();
  await phone.context.setOffline(true);
  await phone.open();
}

async function answer(phone, text) {
  await phone.dialog.getByRole("textbox").fill(text);
  await phone.tap("Save");
}

const pick = (phone, buffer) =>
  phone.filePicker.setInputFiles({ name: "table.json", mimeType: "application/json", buffer });

test("a whole game of each kind with no network, and the browser restarted in the middle", async ({
  newPhone,
  after,
  server,
}) => {
  const phone = await (await newPhone({ ...(await site(after)), lasting: true })).open();
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.installed();
  const devtools = await phone.context.newCDPSession(phone.page);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toStrictEqual([]);
  phone.network.cut();
  await phone.reload();
  await phone.sees("A browser may clear them");
  await inspect(phone, "site-first");
  await phone.page.evaluate(() => {
    navigator.storage.persist = async () => !Object.assign(window, { asked: true });
  });
  await phone.addNames(...THREE);
  await phone.tap("Start Komet", "ace of diamonds", "Cia");
  expect(await phone.page.evaluate(() => window.asked)).toBeTruthy();
  for (const _ of [1, 2, 3]) await phone.endDeal(BO_OUT);
  await phone.tap("king of diamonds", "Anna");
  await restart(phone, 5);
  await phone.shows(phone.takers, ["Anna"]);
  for (const _ of [4, 5, 6]) await phone.endDeal(BO_OUT);
  await phone.shows(names(phone.standings), ["Bo", "Anna", "Cia"]);
  await phone.shows(phone.scores, ["112", "68", "51"]);
  await inspect(phone, "site-over");
  expect(JSON.parse(await phone.saved("Save a copy")).games.length).toBe(1);

  await phone.tap(TO.newGame);
  expect(await phone.page.getByText("A browser may clear them").count()).toBe(0);
  await phone.tap("Svarteper", ...THREE, "Start Svarteper", "Bo", "Yes");
  await restart(phone, 1);
  await phone.tap("Cia", "Yes", GAME_MENU, "Finish the game", "Yes");
  await phone.sees("Anna wins");
  await phone.tap(TO.rules, TO.amend(1), "Anna", "Save", "Table");
  expect(await phone.button("Invite").count()).toBe(0);
  await phone.tap(TO.player("Bo"), "Rename");
  await answer(phone, "anna");
  await phone.sees("so they are two players", phone.dialog);
  await phone.tap("Cancel", "Rename");
  await answer(phone, "Bosse");
  await phone.sees("Bosse", phone.heading);
  await phone.tap(TO.history);
  await phone.shows(phone.gameRemarks, ["Bosse wins · 2 deals played", "Bosse wins · 6 deals played"]);
  await phone.tap("Table", "Name the table");
  await answer(phone, "Hytta");
  await phone.sees("Hytta", phone.heading);

  // The same file as a server's.
  const file = await phone.saved("Save the table as a file");
  const { id, keys } = await server.call("POST", "/tables/import", "", JSON.parse(file));
  expect(await (await server.send("GET", `/tables/${id}/export`, keys.play)).text()).toBe(file);

  await phone.tap(TO.history, "Delete game 2", "Play", "Same again", TO.history);
  await phone.sees("3. Komet");
  await phone.tap("Table", "Norsk", "Spill");
  await phone.sees("Runde 1 av 6");
  await phone.tap("Bordet", "English", "Delete the table", "Delete for good", "Delete for good");
  await phone.tap("Play");
  await phone.sees("Who is playing?");
  await expect.poll(phone.stored).toStrictEqual([]);
});

test("a server's file opens whole, and a wrong one is refused", async ({ server, newPhone, after }) => {
  const one = await (await newPhone(await site(after))).open();
  await one.tap(TO.tables);
  const file = readFileSync(FORMAT_1);
  await pick(one, Buffer.from("milk, eggs"));
  await one.sees("No sheet of scores was found");
  await one.page.goBack();
  for (const [wrong, said] of [
    [Buffer.from(`Our table:\n${file}`), "This is not a Kortbord file"],
    [file.subarray(0, 900), "or it is damaged"],
    [Buffer.from(`${file}`.replace(/"version":\d/, '"version":9')), "version 9"],
  ]) {
    await pick(one, wrong);
    await one.sees(said, one.dialog);
    await one.tap("OK");
  }
  await pick(one, file);
  await expect(one.button("This game")).toBeVisible();
  await one.tap("Table");
  const saved = JSON.parse(await one.saved("Save the table as a file"));
  const logs = ({ games }) => games.map(({ requests }) => requests);
  expect(logs(saved)).toStrictEqual(logs(JSON.parse(file)));
  const { id, keys } = await server.call("POST", "/tables/import", "", JSON.parse(file));
  expect(saved).toStrictEqual(await server.call("GET", `/tables/${id}/export`, keys.play));
  await one.tap(TO.tables, "New table");
  await answer(one, "Jobbet");
  await one.sees("Who is playing?");
  await one.tap(TO.tables);
  await inspect(one, "site-tables");
  expect((await one.texts(one.tableButtons)).length).toBe(2);
});

test("full storage is not taken for saved, and all is stored once there is room", async ({ newPhone, after }) => {
  const one = await (await newPhone(await site(after))).open();
  await one.addNames(...ABC);
  await one.tap("Svarteper", "Start Svarteper", "A", "Yes");
  await expect.poll(async () => (await one.stored())[0]?.log.length).toBe(1);
  await one.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.full = true;
    IDBObjectStore.prototype.put = function (record) {
      if (window.full) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, record);
    };
  });
  await one.tap("B", "Yes");
  await one.sees("Not saved");
  await inspect(one, "site-full");
  expect(JSON.parse(await one.saved("Not saved")).games[0].requests.length).toBe(2);
  await one.page.evaluate(() => Object.assign(window, { full: false }).full);
  await expect(one.page.getByText("Not saved")).toHaveCount(0);
  await one.reopen();
  await one.sees("Deal 3");
});

test("with storage off it says so from the start, and the game can still be played", async ({ newPhone, after }) => {
  const one = await newPhone(await site(after));
  await one.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("off", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  });
  await one.open();
  await one.sees("Nothing will be kept");
  await one.addNames(...ABC);
  await one.tap("Svarteper", "Start Svarteper", "A", "Yes");
  await one.sees("Deal 2");
  await one.sees("Not saved");
});
