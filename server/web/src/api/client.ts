// Requests to the service.

import { type Clock, Timer } from "../base/clock.ts";
import { language } from "../words/words.ts";
import { Refusal } from "./refusal.ts";
import type { GameEvent, Update } from "./types.ts";

const PATIENCE_MS = 8000;
/** The largest export takes the server some seconds. */
const FILE_PATIENCE_MS = 20_000;

/** `fetch`, for a path on the service. */
export type Network = (path: string, request: RequestInit) => Promise<Response>;

export interface Terms {
  key: string;
  body?: object;
  /** The media type of a body that is no JSON. */
  type?: string;
  /** The idempotency key. */
  once?: string;
  /** The `seq` that the game must have. */
  seq?: number;
  /** The tag that the figures must have. */
  tag?: string;
}

export async function* chunksOf({ body }: Response): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const reader = body?.getReader();
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) yield chunk.value;
}

export class Client {
  #network: Network;
  #clock: Clock;

  constructor(network: Network, clock: Clock) {
    this.#network = network;
    this.#clock = clock;
  }

  async request(method: string, path: string, terms: Terms, signal: AbortSignal): Promise<Response> {
    const { key, body, type = "application/json", once, seq, tag = seq } = terms;
    const response = await this.#network(`/v1${path}`, {
      method,
      signal,
      cache: "no-store",
      // Under the page's own "no-referrer", some browsers call its origin "null", which may not make tables.
      referrerPolicy: "same-origin",
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers: {
        "Accept-Language": language.peek(),
        // A header holds only ASCII. A mangled key should be refused by the service, not thrown out by the browser.
        ...(key && { Authorization: `Bearer ${key.replace(/[^ -~]/g, "?")}` }),
        ...(body && { "Content-Type": type }),
        ...(once && { "Idempotency-Key": once }),
        ...(tag !== undefined && { "If-Match": `"${tag}"` }),
      },
    });
    if (response.ok) return response;
    // Only the service's own problems are refusals. A proxy's error page means that the service was not reached.
    if (response.headers.get("Content-Type")?.includes("problem+json")) throw new Refusal(await response.json());
    throw new Error(response.statusText);
  }

  /** A request for JSON that gives up on a connection that has died without a word. A file may take its time. */
  async call<Reply = unknown>(method: string, path: string, terms: Terms): Promise<Reply> {
    const [abort, patience] = [new AbortController(), new Timer(this.#clock)];
    if (!(terms.body instanceof Blob)) patience.set(PATIENCE_MS, () => abort.abort());
    try {
      const response = await this.request(method, path, terms, abort.signal);
      return await (response.status === 204 ? undefined : response.json());
    } finally {
      patience.clear();
    }
  }

  /** For a request that lands only once. If no answer comes, it asks once more. */
  insist<Reply>(method: string, path: string, terms: Terms): Promise<Reply> {
    const ask = () => this.call<Reply>(method, path, terms);
    return ask().catch((error) => (error instanceof Refusal ? Promise.reject(error) : ask()));
  }

  /** Lands once, and only on `seq`. */
  postEvents(
    game: string,
    events: GameEvent[],
    terms: Required<Omit<Terms, "body" | "type" | "tag">>,
  ): Promise<Update> {
    return events.length > 1
      ? this.call("POST", `/games/${game}/events/batch`, { ...terms, body: { events } })
      : this.call("POST", `/games/${game}/events`, { ...terms, body: events[0] });
  }

  /** A file may take its time, as long as it keeps coming. */
  async fetchFile(path: string, key: string, type: string): Promise<Blob> {
    const [abort, patience] = [new AbortController(), new Timer(this.#clock)];
    const wait = () => patience.set(FILE_PATIENCE_MS, () => abort.abort());
    try {
      wait();
      const parts = [];
      for await (const part of chunksOf(await this.request("GET", path, { key }, abort.signal))) {
        parts.push(part);
        wait();
      }
      return new Blob(parts, { type });
    } finally {
      patience.clear();
    }
  }
}
