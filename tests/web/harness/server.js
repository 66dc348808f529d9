// The real service, on a port and a folder of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

export const BINARY =
  process.env.KORTBORD_BIN ?? fileURLToPath(new URL("../../../target/debug/kortbord", import.meta.url));

/** The day that a test's phone gives a game, where the small hours are of the evening before. */
const evening = () => new Date(Date.now() - 6 * 3_600_000).toJSON().slice(0, 10);

export class Server {
  folder = mkdtempSync(join(tmpdir(), "kortbord-page-"));

  async start(...options) {
    this.child = spawn(BINARY, ["--listen", "127.0.0.1:0", "--data", this.folder, ...options], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.exited = once(this.child, "exit");
    const ready = once(createInterface(this.child.stdout), "line");
    const [line] = await Promise.race([ready, this.exited]);
    this.port = Number(/http:\/\/[^:]+:(\d+)/.exec(line)?.[1] ?? assert.fail(`kortbord did not start: ${line}`));
    this.isUp = true;
    return this;
  }

  async kill() {
    this.isUp = false;
    this.child.kill("SIGKILL");
    await this.exited;
  }

  /** Starts anew, on another port, with the tables of a gzipped backup. */
  async restore(backup) {
    await this.kill();
    const file = `${this.folder}.jsonl`;
    writeFileSync(file, gunzipSync(readFileSync(backup)));
    execFileSync(BINARY, ["restore", file, "--data", this.folder]);
    rmSync(file);
    await this.start();
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  send(method, path, key, body, language = "en") {
    return fetch(`http://127.0.0.1:${this.port}/v1${path}`, {
      method,
      headers: {
        "Accept-Language": language,
        ...(key && { Authorization: `Bearer ${key}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: JSON.stringify(body),
    });
  }

  async call(method, path, key, body) {
    const response = await this.send(method, path, key, body);
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }

  /** A table, with a game if `kind` is given. */
  async table(kind, players, rules) {
    const table = new Table(this, await this.call("POST", "/tables"));
    if (kind) await table.start(kind, players, rules);
    return table;
  }
}

/** A table as the API shows it: for setting a scene, and for checking what the page recorded. */
export class Table {
  constructor(server, { id, keys }) {
    Object.assign(this, { server, id, keys });
  }

  call = (method, path, body) => this.server.call(method, path, this.keys.play, body);
  start = (kind, players, rules) =>
    this.call("POST", `/tables/${this.id}/games`, { kind, players, rules, played_on: evening() });
  games = async () => (await this.call("GET", `/tables/${this.id}/games`)).games;
  get = async (rest = "") => this.call("GET", `/games/${(await this.games())[0].id}${rest}`);
  enter = async (...events) => this.call("POST", `/games/${(await this.games())[0].id}/events/batch`, { events });
  deal = (...events) => this.enter({ type: "deal" }, ...events);
  tally = (winner, cards_left, more) => this.deal({ type: "tally", winner, cards_left, ...more });
  scores = async () => Object.fromEntries((await this.get()).standings.map(({ player, score }) => [player, score]));
  log = async () => (await this.get("/events?limit=1000")).events.map(({ event }) => event);
  rename = (from, to, join) => this.call("POST", `/tables/${this.id}/players/rename`, { from, to, join });
  types = async () => (await this.log()).map(({ type }) => type);
}
