// A phone: Chromium with a touch screen and storage of its own, on a plain-http origin that is not localhost.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Network } from "./network.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 45_000);

export function launchBrowser() {
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  assert.ok(executablePath, "Chromium is not on PATH: install it, or set CHROMIUM");
  const args = [
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
  ];
  return chromium.launch({ executablePath, args });
}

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

  async switchOn(browser, server, options) {
    this.network = await new Network().open(server);
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, locale: "en-GB" };
    this.context = await browser.newContext({ ...phone, ...options });
    this.context.setDefaultTimeout(PATIENCE_MS);
    await this.newTab();
    return this;
  }

  async newTab() {
    this.page = await this.context.newPage();
    this.page.on("pageerror", (error) => this.errors.push(error.stack));
    this.page.on("console", (message) => {
      const text = message.text();
      const expected = text.startsWith("Failed to load resource") && this.expectedFailures?.test(text);
      if (message.type() === "error" && !expected) this.errors.push(text);
    });
  }

  async open(key) {
    await this.page.goto(`http://table.test:${this.network.port}/${key ? `#key=${key}` : ""}`);
    await this.ready();
    return this;
  }

  async ready() {
    await this.page.locator("main h1").waitFor();
    await this.page.getByText("One moment…").waitFor({ state: "detached" });
  }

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
    return errors;
  }
}
