// WebKit and Firefox as their makers ship them, driven by the W3C WebDriver protocol.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { skipAhead } from "./clock.js";
import { expect, PATIENCE_MS } from "./expect.js";
import { QUICK_MS } from "./finger.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

function program(name, source) {
  const found = process.env.PATH.split(delimiter).find((folder) => existsSync(join(folder, name)));
  return join(found ?? assert.fail(`${name} is not on PATH: install ${source}`), name);
}

/** Firefox must not go round the proxy, or look a name up for itself. */
const FIREFOX_AT_HOME = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

export const ENGINES = {
  WebKit: (port) => ({
    command: [
      program("xvfb-run", "xvfb and xauth"),
      "-a",
      program("WebKitWebDriver", "webkit2gtk-driver"),
      `--port=${port}`,
    ],
    capabilities: {},
  }),
  Firefox: (port) => ({
    command: [program("geckodriver", "it from conda-forge"), `--port=${port}`, "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: program("firefox-esr", "firefox-esr"),
        args: ["-headless"],
        prefs: FIREFOX_AT_HOME,
      },
    },
  }),
};

/** A port on loopback that hangs up on everyone. */
async function deadEnd() {
  const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(listener, "listening");
  return listener;
}

export class Browser {
  /** Whatever is not for loopback goes to a proxy that leads nowhere. */
  async start(engine) {
    const spare = await deadEnd();
    const { port } = spare.address();
    await once(spare.close(), "close");
    const { command, capabilities } = ENGINES[engine](port);
    this.proxy = await deadEnd();
    this.home = mkdtempSync(join(tmpdir(), "kortbord-browser-"));
    const env = { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home, LANG: "C.UTF-8", NO_AT_BRIDGE: "1" };
    // A process group of its own, so that the display, the driver and the browser end together.
    this.driver = spawn(command[0], command.slice(1), { env, detached: true, stdio: "ignore" });
    this.exited = once(this.driver, "exit");
    this.base = `http://127.0.0.1:${port}`;
    await expect(async () => expect((await this.#send("GET", "/status")).ready).toBe(true)).toPass({
      timeout: PATIENCE_MS,
    });
    const nowhere = `127.0.0.1:${this.proxy.address().port}`;
    const proxy = { proxyType: "manual", httpProxy: nowhere, sslProxy: nowhere, noProxy: ["127.0.0.1"] };
    const session = await this.#send("POST", "/session", { capabilities: { alwaysMatch: { ...capabilities, proxy } } });
    this.base += `/session/${session.sessionId}`;
    this.version = session.capabilities.browserVersion;
  }

  async #send(method, path, body) {
    const reply = await fetch(this.base + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(90_000),
    });
    const { value } = await reply.json();
    assert.ok(reply.ok, `${method} ${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  open = (url) => this.#send("POST", "/url", { url });

  async reload() {
    await expect.poll(() => this.run(() => history.state?.leaving)).not.toBe(true);
    await this.#send("POST", "/refresh", {});
  }

  run = (work, ...args) => this.#send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });

  /** Waits for the element that `find` gives in the page, and has the driver act on it. */
  async #act(action, body, find, ...args) {
    await expect(async () => {
      const element = await this.run(find, ...args);
      assert.ok(element, `Nothing to ${action}: ${args}`);
      await this.#send("POST", `/element/${element[ELEMENT]}/${action}`, body);
    }).toPass({ timeout: PATIENCE_MS });
  }

  /** Clicks the button whose name starts so: in the dialog if one is open, and in the group if one is named. */
  async tap(name, group = "") {
    const find = (name, group) => {
      const nameOf = (element) => (element.getAttribute("aria-label") ?? element.textContent).trim();
      const top = document.querySelector("dialog[open]") ?? document;
      const within = group ? [...top.querySelectorAll("[role=group]")].find((it) => nameOf(it) === group) : top;
      const button = [...(within?.querySelectorAll("button:enabled") ?? [])].find((it) => nameOf(it).startsWith(name));
      button?.scrollIntoView({ block: "center" });
      return button;
    };
    await this.run(skipAhead, QUICK_MS);
    await this.#act("click", {}, find, name, group);
  }

  type(label, text) {
    const find = (label) =>
      [...document.querySelectorAll("input")].find(
        (input) => (input.getAttribute("aria-label") ?? input.labels[0]?.textContent) === label,
      );
    return this.#act("value", { text }, find, label);
  }

  sees(text, within = "main") {
    const read = () => this.run((within) => document.querySelector(within)?.textContent ?? "", within);
    return expect.poll(read).toContain(text);
  }

  /** With SHOTS set to a folder, it leaves a picture there. */
  async shoot(name) {
    if (!process.env.SHOTS) return;
    // WebKit gives the last frame that it has drawn.
    await pause(1000);
    writeFileSync(join(process.env.SHOTS, `${name}.png`), await this.#send("GET", "/screenshot"), "base64");
  }

  async close() {
    if (this.version) await this.#send("DELETE", "").catch(() => {});
    if (this.driver?.exitCode === null) process.kill(-this.driver.pid, "SIGTERM");
    await this.exited;
    this.proxy?.close();
    if (this.home) rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}
