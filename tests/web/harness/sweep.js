// Finds every button that can be reached from a scene, and taps each one twice.

import { Finger, uncovered } from "./finger.js";

const GAPS_MS = [60, 140, 220, 300];
/** How many taps away from a scene a button may be. */
const DEPTH = 5;
/** A scene begins with the buttons in sight, but of a whole deck that has been tapped before, only this many. */
const ALIKE_AGAIN = 5;

/** Runs in the page before its own code, and gives it `probe`. */
function installProbe(kind, names, uncovered) {
  const probe = { kind, requests: 0, writes: 0, heard: 0 };
  window.probe = probe;
  const counted = (promise) => {
    probe.requests += 1;
    return promise.finally(() => (probe.requests -= 1));
  };
  const countCalls = (owner, name) => {
    const call = owner[name].bind(owner);
    owner[name] = () => counted(call());
  };
  const send = window.fetch;
  window.fetch = async (address, options) => {
    if ((options?.method ?? "GET") !== "GET") probe.writes += 1;
    const response = await counted(send(address, options));
    // The body comes after `fetch` has answered, whole or in pieces. The live stream's never ends.
    for (const name of ["arrayBuffer", "blob", "json", "text"]) countCalls(response, name);
    if (response.body && !response.headers.get("Content-Type")?.includes("event-stream"))
      response.body.getReader = function () {
        const reader = ReadableStream.prototype.getReader.call(this);
        countCalls(reader, "read");
        return reader;
      };
    return response;
  };
  for (const type of ["mousedown", "click"]) document.addEventListener(type, () => (probe.heard += 1), true);

  const varying = new RegExp(`\\w+ of (spades|hearts|clubs|diamonds)|\\b(${names.join("|")})\\b|[−+]?\\d+`, "g");
  const gist = (text) => text.replace(varying, "#").replace(/(Undo|Same again).*/, "$1");
  const words = (node) =>
    node.getAttribute?.("aria-label") ?? (node.data || [...node.childNodes].map(words).join(" ")).trim();

  /** What can be tapped, by a name that is the same for the same button in another game. */
  probe.buttons = () => {
    const dialog = document.querySelector("dialog[open]");
    const { screen } = history.state;
    const place = dialog ? gist(words(dialog.querySelector("h2"))) : screen === "table" ? probe.kind : screen;
    const [found, counts] = [new Map(), {}];
    for (const button of (dialog ?? document).querySelectorAll("button, summary")) {
      const name = gist(words(button)).replace(/[\s#]*#[\s#]*/g, " # ");
      counts[name] = (counts[name] ?? 0) + 1;
      const where = button.closest("nav") ? "tabs" : place;
      if (!button.disabled && button.checkVisibility()) found.set(`${where}: ${name.trim()} (${counts[name]})`, button);
    }
    return found;
  };

  probe.screen = () =>
    JSON.stringify([
      document.body.innerHTML,
      document.activeElement.localName,
      history.state,
      probe.writes,
      { ...localStorage },
    ]);

  /** Waits for the page to have nothing more to do. */
  probe.rest = async () => {
    const deadline = performance.now() + 45_000;
    for (let before; ; ) {
      const now = probe.screen();
      // In a dispute, entries go on waiting.
      const isSending = document.querySelector("[data-testid=waiting]") && !document.querySelector("[data-disputed]");
      // Nothing in the page changes while a picture is drawn, until its button comes on.
      const isDrawing = document.querySelector("canvas ~ * button:disabled");
      const isBusy = probe.requests || isSending || isDrawing || history.state?.leaving;
      if (now === before && !isBusy && !document.body.textContent.includes("One moment…")) return now;
      if (performance.now() > deadline) throw new Error("The page does not come to rest");
      before = now;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  };

  /** Back to the table with that key, with no dialog and no form half filled in. */
  probe.enter = async (key, remembered) => {
    for (const [name, value] of Object.entries({ drafts: {}, names: [], ...remembered }))
      localStorage.setItem(`kortbord.${name}`, JSON.stringify(value));
    sessionStorage.setItem("kortbord.drafts", "{}");
    dispatchEvent(new Event("storage"));
    for (const screen of ["rules", "table"]) {
      history.replaceState({ screen }, "", key ? `#key=${key}` : location.pathname);
      dispatchEvent(new Event("popstate"));
      await null;
    }
    await probe.rest();
  };

  let target;
  probe.look = async () => ({
    screen: await probe.rest(),
    heard: probe.heard,
    buttons: [...probe.buttons().keys()],
    scene: target?.isConnected && target.dataset.repeats,
    language: document.documentElement.lang,
    // A table serves until one of these changes.
    record: `${probe.writes} ${/key=\w+/.exec(location.hash)} ${document.documentElement.lang}`,
  });

  /** Presses all of `path` but the last, and says where that one is. */
  probe.aim = async (path) => {
    // The scene may still be fetching what its buttons stand for.
    await probe.rest();
    for (const name of path.slice(0, -1)) {
      probe.buttons().get(name)?.click();
      await probe.rest();
    }
    target = probe.buttons().get(path.at(-1));
    return target && { at: await uncovered(target), ...(await probe.look()) };
  };

  probe.lookAfter = async (heard) => {
    const deadline = performance.now() + 10_000;
    while (probe.heard < heard && performance.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 5));
    return probe.look();
  };
}

export class Sweep {
  faults = [];
  tapped = 0;
  #key;
  #isTranslated = false;

  /**
   * `lay` makes a table and gives its key, and `prepare` is done once at each such table. `choices` are the phone's,
   * and `lead` brings the page on from the table. `found` has the buttons that other scenes have led to.
   */
  constructor(phone, scene, found) {
    Object.assign(this, { phone, page: phone.page, scene, found });
  }

  /** Taps the scene's first screen all over, and other screens where they have buttons that are new. */
  async run(kind, names) {
    await this.page.addInitScript(`(${installProbe})(...${JSON.stringify([kind, names])}, ${uncovered})`);
    await this.phone.open();
    this.finger = await Finger.on(this.phone);
    await this.#enter();
    const { buttons } = await this.page.evaluate(() => probe.look());
    const isDue = (button) => !this.found.has(button) || /(\d+)\)$/.exec(button)[1] <= ALIKE_AGAIN;
    const paths = buttons.filter(isDue).map((button) => [button]);
    for (const button of buttons) this.found.add(button);
    for (const path of paths) {
      const { fault, next = [] } = await this.#doubleTap(path);
      if (fault) this.faults.push(`${path.join(" › ")}: ${fault}`);
      for (const button of path.length < DEPTH ? next : []) {
        if (!this.found.has(button)) paths.push([...path, button]);
        this.found.add(button);
      }
    }
    return this;
  }

  async #enter() {
    const { lay, choices = {}, prepare, lead } = this.scene;
    const isNew = this.#key === undefined;
    if (isNew) this.#key = await lay();
    await this.page.evaluate((given) => probe.enter(...given), [this.#key, { choices, ...(isNew && { tables: [] }) }]);
    if (isNew) {
      if (this.#isTranslated) await this.phone.reload();
      await this.phone.refereed();
      await prepare?.();
    }
    await lead?.();
  }

  async #aim(path) {
    await this.#enter();
    const before = await this.page.evaluate((path) => probe.aim(path), path);
    if (!before) this.#key = undefined;
    return before;
  }

  async #doubleTap(path) {
    // An earlier tap may have changed something that only a new table puts back.
    const before = (await this.#aim(path)) ?? (await this.#aim(path));
    if (!before) return { fault: "could not be reached again" };
    await this.finger.tap(before.at);
    const once = await this.page.evaluate((heard) => probe.lookAfter(heard), before.heard + 2);
    if (once.heard < before.heard + 2) return { fault: "a single tap was lost" };
    const gap = GAPS_MS[this.tapped++ % GAPS_MS.length];
    await this.finger.tap({ x: before.at.x + 2, y: before.at.y - 2 }, gap);
    const twice = await this.page.evaluate(() => new Promise(requestAnimationFrame).then(probe.look));

    this.#isTranslated = twice.language !== before.language;
    if (twice.record !== before.record) this.#key = undefined;
    const repeats = before.scene && before.scene === once.scene;
    // A change with no tap behind it is the first tap's, come late.
    const acted = twice.heard > once.heard && twice.screen !== once.screen;
    return {
      fault: acted && !repeats && `a second tap after ${gap} ms acted`,
      next: once.record === before.record ? once.buttons : [],
    };
  }
}
