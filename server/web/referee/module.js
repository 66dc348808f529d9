// The core as WebAssembly. server/wasm/src/lib.rs says how it is asked.

import { Refusal } from "../core/refusal.js";

/** @typedef {{memory: WebAssembly.Memory, room(length: number): number, answer(): number, reply(): number}} Exports */

const encoder = new TextEncoder();
// A spreadsheet needs its byte-order mark.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** In the order of `Form` in server/rules/src/unicode.rs. @type {((text: string) => string)[]} */
const FORMS = [
  (text) => text.normalize("NFC"),
  (text) => text.normalize("NFD"),
  (text) => text.normalize("NFKD").replace(/\p{M}/gu, ""),
  // A letter at a time, since a sigma's lower case depends on its place. Only the dotless i would change letter.
  (text) => text.replace(/[^ı]/gu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase()),
];

/** A new instance, which knows no game. @param {WebAssembly.Module} module */
export async function instantiate(module) {
  const memory = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8Array(core.memory.buffer, at >>> 0, length);
  /** @type {(form: number, text: number, length: number, to: number, room: number) => number} */
  const normalize = (form, text, length, to, room) => {
    const bytes = encoder.encode(FORMS[form](decoder.decode(memory(text, length))));
    if (bytes.length <= room) memory(to, room).set(bytes);
    return bytes.length;
  };
  const core = /** @type {Exports} */ ((await WebAssembly.instantiate(module, { host: { normalize } })).exports);

  /** @param {string} question @param {string} language @param {string | Uint8Array} body */
  return (question, language, body) => {
    const head = encoder.encode(`${question}\n${language}\n`);
    const rest = typeof body === "string" ? encoder.encode(body) : body;
    const room = memory(core.room(head.length + rest.length), head.length + rest.length);
    room.set(head);
    room.set(rest, head.length);
    const length = core.answer();
    const reply = decoder.decode(memory(core.reply(), length));
    const text = reply.slice(reply.indexOf("\n") + 1);
    if (reply.startsWith("problem")) throw new Refusal(JSON.parse(text));
    return text;
  };
}
