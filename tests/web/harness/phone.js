// A phone: Chromium with a touch screen and storage of its own, on a plain-http origin that is not localhost.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { skipAhead } from "./clock.js";
import { expect, PATIENCE_MS } from "./expect.js";
import { paceTaps } from "./finger.js";
import { locators } from "./locators.js";
import { Network } from "./network.js";
import { BACK, TABS } from "./ways.js";

/** Counts as a secure context, as https does. */
export const SECURE = "kort.localhost";

export function launchOptions() {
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
    // As a phone sets its text.
    "--font-render-hinting=none",
  ];
  return { executablePath, args };
}

/** For plain scripts. Tests get theirs from the runner. */
export const launchBrowser = () => chromium.launch(launchOptions());

export class Phone {
  #page;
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
      reducedMotion: "reduce",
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
    this.page.on("pageerror", (error) => this.errors.push(error.stack || `${error}`));
    this.page.on("console", (message) => {
      const text = message.text();
      const expected = text.startsWith("Failed to load resource") && this.expectedFailures?.test(text);
      if (message.type() === "error" && !expected) this.errors.push(text);
    });
  }

  /** The current tab. The phone has its locators. */
  get page() {
    return this.#page;
  }

  set page(page) {
    this.#page = page;
    Object.assign(this, locators(page));
  }

  /** The page may be about to go back by itself, which would cross with any other move through its history. */
  #stays = () => expect.poll(() => this.page.evaluate(() => history.state?.leaving)).not.toBe(true);

  /** Goes to the page, or to a `file` beside it, and waits for nothing in it. */
  async visit(key, file = "") {
    await this.#stays();
    await this.page.goto(this.address + file + (key ? `#key=${key}` : ""));
  }

  async open(key) {
    await this.visit(key);
    await this.ready();
    await this.refereed();
    return this;
  }

  reload = () => this.#stays().then(() => this.page.reload());
  back = () => this.#stays().then(() => this.page.goBack());
  forward = () => this.#stays().then(() => this.page.goForward());

  async ready() {
    await expect(this.main.getByRole("heading", { level: 1 }).first()).toBeVisible();
    await expect(this.page.getByText("One moment…")).toHaveCount(0);
  }

  /** The phone has the referee and the game, and can do without the server. */
  refereed = () => expect(this.refereedPage).toBeVisible();

  /** A button in the dialog if one is open, as for a finger. A name is matched from its start, up to a word's end. */
  button(name, within = this.page.locator("dialog[open], body:not(:has(dialog[open])) #app")) {
    const start = () => new RegExp(`^${name.replace(/[.*+?^$()|[\]\\]/g, "\\$&")}(?![\\p{L}\\d])`, "u");
    return within.getByRole("button", { name: name instanceof RegExp ? name : start() });
  }

  /** Taps the named buttons in turn, and counts the taps. */
  tap = (...names) => this.tapIn(undefined, ...names);

  async tapIn(within, ...names) {
    for (const name of names.flat()) {
      const isTab = !within && TABS.test(name);
      if (isTab) await this.#leaveForms();
      await this.button(name, isTab ? this.tabs : within).tap();
      this.taps += 1;
    }
  }

  /** A form has no tabs. */
  async #leaveForms() {
    const way = this.tabs.or(this.button(BACK)).first();
    for (await way.waitFor(); !(await this.tabs.isVisible()); await way.waitFor()) {
      const screen = await this.main.elementHandle();
      await this.tap(BACK);
      await screen.waitForElementState("hidden");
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

  /** The last deal's payments, which are one tap away, say this. */
  async explains(text) {
    await this.result.getByRole("button").tap();
    await this.sees(text, this.dialog);
    await this.tap("OK");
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

  unfold = (title) => this.page.locator("summary", { hasText: title }).tap();
  hand = (player) => this.page.getByRole("group", { name: player, exact: true });
  sees = (text, within = this.body) => expect(within.getByText(text).first()).toBeVisible();
  texts = async (parts) => (await parts.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
  /** There are just these `parts`, each with its whole text as it is laid out. */
  shows = (parts, texts) => expect(parts).toHaveText(texts, { useInnerText: true });
  /** Every entry has been acknowledged. */
  settled = () => expect(this.waiting).toHaveCount(0);

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return file.path();
  }

  /** The text of the file that a button saves. */
  saved = async (name) => readFileSync(await this.download(name), "utf8");

  /** Doubles the browser's font size, as its reader would. It comes before `open`. */
  async enlargeText() {
    const devtools = await this.context.newCDPSession(this.page);
    await devtools.send("Page.enable");
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  }

  /** The browser will not compile the module, as Chromium 85 will not. It comes before `visit`. */
  refuseModule = () =>
    this.page.addInitScript(() => {
      WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("disallowed by embedder"));
    });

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
  installed = () => expect.poll(() => this.page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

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
