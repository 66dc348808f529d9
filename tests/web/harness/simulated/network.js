// A phone's way to the real server: `fetch`, with all that a bad network does to it.

import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";

/** Of real time, each way. Requests and replies overtake each other. */
const DELAYS_MS = [0, 0, 0, 1, 4, 15];
/** The server's stream says something this often, which is far too seldom for a fast clock. */
const HEARTBEAT_MS = 10_000;
const HEARTBEAT = new TextEncoder().encode(":\n\n");

const failure = () => new TypeError("fetch failed");
const isStream = ({ headers }) => headers.get("Content-Type")?.includes("event-stream");

/** Holds up whatever comes while it is shut. */
class Gate {
  #open;
  passage;

  shut() {
    this.passage ??= new Promise((resolve) => {
      this.#open = resolve;
    });
  }

  open() {
    this.#open?.();
    this.passage = undefined;
  }
}

/** One request with its reply. It ends when the tab gives up on it or is closed, or with a cut. */
class Connection {
  #abort = new AbortController();
  ended = this.#abort.signal;
  isSilent = false;

  constructor(clock, closed, givenUp) {
    Object.assign(this, { clock, closed });
    const signals = [closed, givenUp];
    const end = () => this.end();
    for (const signal of signals) signal.addEventListener("abort", end);
    this.over = once(this.ended, "abort").then(() => {
      for (const signal of signals) signal.removeEventListener("abort", end);
    });
    if (signals.some(({ aborted }) => aborted)) end();
  }

  end = () => this.#abort.abort();

  /** What the tab sees of `work`: a failure if the connection ends first, and nothing if the tab is closed. */
  carry(work) {
    const heard = work.then((result) => (this.isSilent ? new Promise(() => {}) : result));
    const outcome = Promise.race([this.over.then(() => Promise.reject(failure())), heard]);
    outcome.catch(this.end);
    return this.clock.unlessStopped(outcome);
  }
}

export class BadNetwork {
  #server;
  #random;
  #isCut = false;
  #losesReply = false;
  #swallows = false;
  #requests = new Gate();
  #replies = new Gate();
  #connections = new Set();

  /** Requests whose paths match this fail. */
  fails = undefined;
  /** Every request that a tab has made, as "METHOD path". */
  asked = [];
  /** The requests that are on their way to the server. One may arrive long after its tab gave up on it. */
  underWay = 0;

  constructor(server, random) {
    this.#server = server;
    this.#random = random;
  }

  cut() {
    this.#isCut = true;
    for (const connection of this.#connections) connection.end();
  }

  /** The next write lands, and the network is cut before its reply. */
  cutBeforeTheReply() {
    this.#losesReply = true;
  }

  /** What is held arrives after `mend`, in any order, together with the retries of it. */
  holdRequests = () => this.#requests.shut();
  holdReplies = () => this.#replies.shut();

  /** The streams that are open, and the next request, go silent for good. Later ones work. */
  dieUnnoticed() {
    for (const connection of this.#connections) connection.isSilent = true;
    this.#swallows = true;
  }

  mend() {
    this.#isCut = this.#losesReply = this.#swallows = false;
    this.#requests.open();
    this.#replies.open();
  }

  /** A tab's `Network`. Once `closed` is aborted, nothing more leaves the tab or reaches it. */
  connect(clock, closed) {
    return async (path, { signal, ...request }) => {
      this.asked.push(`${request.method} ${path}`);
      if (this.#isCut || this.fails?.test(path)) return clock.unlessStopped(Promise.reject(failure()));
      const connection = new Connection(clock, closed, signal);
      this.#connections.add(connection);
      connection.over.then(() => this.#connections.delete(connection));
      [connection.isSilent, this.#swallows] = [this.#swallows, false];
      const response = await connection.carry(this.#exchange(connection, path, request));
      if (!isStream(response)) connection.end();
      return response;
    };
  }

  async #cross(gate, connection) {
    await gate.passage;
    const delay = this.#random.pick(DELAYS_MS);
    if (delay) await connection.clock.standStillFor(pause(delay));
  }

  async #exchange(connection, path, request) {
    const { clock, closed, ended } = connection;
    if (connection.isSilent) return new Promise(() => {});
    const isWrite = request.method !== "GET";
    let response;
    this.underWay++;
    try {
      await this.#cross(this.#requests, connection);
      // The port of a server that has been killed may be another's by now.
      if (!this.#server.isUp) throw failure();
      const address = `http://127.0.0.1:${this.#server.port}${path}`;
      closed.throwIfAborted();
      response = await clock.standStillFor(fetch(address, { ...request, signal: isWrite ? undefined : ended }));
    } finally {
      this.underWay--;
    }
    const body = isStream(response)
      ? this.#relay(connection, response)
      : await clock.standStillFor(response.arrayBuffer());
    if (isWrite && this.#losesReply) {
      this.#losesReply = false;
      this.cut();
      throw failure();
    }
    await this.#cross(this.#replies, connection);
    return new Response(response.status === 204 ? null : body, response);
  }

  #relay(connection, response) {
    const { clock, ended } = connection;
    const reader = response.body.getReader();
    let isBetweenMessages = true;
    const next = async () => {
      const chunk = await reader.read();
      await this.#cross(this.#replies, connection);
      return chunk;
    };
    const start = (stream) => {
      const beat = () => {
        if (ended.aborted || connection.isSilent) return;
        if (!this.#replies.passage) stream.enqueue(isBetweenMessages ? HEARTBEAT : new Uint8Array());
        clock.after(HEARTBEAT_MS, beat);
      };
      clock.after(HEARTBEAT_MS, beat);
    };
    const pull = async (stream) => {
      const { done, value } = await connection.carry(next());
      if (done) {
        connection.end();
        return stream.close();
      }
      isBetweenMessages = Buffer.from(value.slice(-2)).toString() === "\n\n";
      stream.enqueue(value);
    };
    // With a heartbeat in the queue it must still go on pulling.
    return new ReadableStream({ start, pull, cancel: connection.end }, { highWaterMark: 16 });
  }
}
