// A phone: Chromium with a touch screen and storage of its own, on a plain-http origin that is not localhost.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import { skipAhead } from "./clock.js";
import { paceTaps } from "./finger.js";
import { Network } from "./network.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 45_000);
/** Counts as a secure context, as https does. */
export const SECURE = "kort.localhost";

function launchOptions() {
  // The headless shell has no window to draw, and takes a third less time.
  const places = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  assert.ok(executablePath, "Chromium is not on PATH: install it, or set CHROMIUM");
  const args = [
    `--host-resolver-rules=MAP table.internal 127.0.0.1, MAP ${SECURE} 127.0.0.1, MAP * ~NOTFOUND`,
    "--no-proxy-server",
    "--disable-gpu",
  ];
  return { executablePath, args };
}

export const launchBrowser = () => chromium.launch(launchOptions());

/** Waits until `read` gives `expected`. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(25);
    }
  }
}

export class Phone {
  taps = 0;
  errors = [];
  /** Chromium logs every failed request as an error. A test that causes some says which. */
  expectedFailures = undefined;

  /** `lasting` gives it a browser of its own, with a profile on disk, which can be restarted. */
  async switchOn(browser, server, { lasting, host = "table.internal", path = "/", ...options } = {}) {
    this.network = await new Network().open(server);
    this.address = `http://${host}:${this.network.port}${path}`;
    this.options = {
      viewport: { width: 360, height: 740 },
      hasTouch: true,
      isMobile: true,
      locale: "en-GB",
      // As the day of a game that is started through the API.
      timezoneId: "UTC",
      ...options,
    };
    this.profile = lasting && mkdtempSync(join(tmpdir(), "kortbord-phone-"));
    await this.#start(browser);
    return this;
  }

  async #start(browser) {
    this.context = await (this.profile
      ? chromium.launchPersistentContext(this.profile, { ...launchOptions(), ...this.options })
      : browser.newContext(this.options));
    this.context.setDefaultTimeout(PATIENCE_MS);
    await this.context.addInitScript(skipAhead, 0);
    await this.newTab();
  }

  async restartBrowser() {
    await this.context.close();
    await this.#start();
  }

  /** Closes the tab, and opens the page in a new one. */
  async reopen() {
    const old = this.page;
    await this.newTab();
    await old.close();
    return this.open();
  }

  async newTab() {
    this.page = await this.context.newPage();
    paceTaps(this.page);
    this.page.on("pageerror", (error) => this.errors.push(error.stack));
    this.page.on("console", (message) => {
      const text = message.text();
      const expected = text.startsWith("Failed to load resource") && this.expectedFailures?.test(text);
      if (message.type() === "error" && !expected) this.errors.push(text);
    });
  }

  async open(key) {
    await this.page.goto(this.address + (key ? `#key=${key}` : ""));
    await this.ready();
    await this.refereed();
    return this;
  }

  async ready() {
    await this.page.locator("main h1").waitFor();
    await this.page.getByText("One moment…").waitFor({ state: "detached" });
  }

  /** The phone has the referee and the game, and can do without the server. */
  refereed = () => this.page.locator("#app.refereed").waitFor();

  /** A button in the dialog if one is open, as for a finger. A name is matched from its start, up to a word's end. */
  button(name, within = this.page.locator("dialog[open], body:not(:has(dialog[open])) #app")) {
    const start = () => new RegExp(`^${name.replace(/[.*+?^$()|[\]\\]/g, "\\$&")}(?![\\p{L}\\d])`, "u");
    return within.getByRole("button", { name: name instanceof RegExp ? name : start() });
  }

  /** Taps the named buttons in turn, and counts the taps. */
  tap = (...names) => this.tapIn(undefined, ...names);

  async tapIn(within, ...names) {
    for (const name of names) {
      await this.button(name, within).tap();
      this.taps += 1;
    }
  }

  /** Fills the rows of a deal's end: `{Bo: "Out", Cia: [4, "Comet"]}`. */
  async fillHands(hands) {
    for (const [player, marks] of Object.entries(hands)) {
      await this.tapIn(this.hand(player), ...[marks].flat().map(String));
    }
  }

  async endDeal(hands) {
    await this.tap("End of the deal");
    await this.fillHands(hands);
    await this.tap("Save");
    // Many scenes repeat a tally, which the page questions.
    if (await this.button("Enter this too").isVisible()) await this.tap("Enter this too");
  }

  async addNames(...names) {
    for (const name of names) {
      await this.page.getByLabel("New name").fill(name);
      await this.tap("Add");
    }
  }

  async countTaps(act) {
    const before = this.taps;
    await act();
    return this.taps - before;
  }

  hand = (player) => this.page.getByRole("group", { name: player, exact: true });
  sees = (text, within = "body") => this.page.locator(within).getByText(text).first().waitFor();
  texts = async (selector) =>
    (await this.page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
  shows = (selector, expected) => eventually(() => this.texts(selector), expected);
  /** Every entry has been acknowledged. */
  settled = () => this.page.locator(".waiting").waitFor({ state: "detached" });

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return file.path();
  }

  /** The games in IndexedDB. */
  stored = () =>
    this.page.evaluate(async () => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open("kortbord"));
      const records = await result(database.transaction("records").objectStore("records").getAll());
      database.close();
      return records.filter((record) => record.log).sort((one, other) => one.number - other.number);
    });

  /** The service worker has the whole page. */
  installed = () => eventually(() => this.page.evaluate(() => Boolean(navigator.serviceWorker.controller)), true);

  /** Headless Chromium never hides a tab, so this tells the page what a phone would. */
  setHidden = (hidden) =>
    this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  async switchOff() {
    const errors = [...this.errors];
    await this.context.close();
    this.network.close();
    if (this.profile) rmSync(this.profile, { recursive: true, maxRetries: 5 });
    return errors;
  }
}
