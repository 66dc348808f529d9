// Waiting entries that do not follow on from the log. They stay on the phone until the table has decided.

import { entryOf, eventsOf, inLine, lineOf } from "../core/held.js";
import { remove } from "../core/storage.js";
import { changeWaiting } from "./append.js";
import * as referee from "./bindings.js";
import { ask, follow, untell } from "./core.js";
import { answerOf, remembered, startGame } from "./play.js";

/** @typedef {import("../core/held.js").Held} Held */
/** @typedef {Omit<referee.OwnRequest, "events">} Wish */
/** @typedef {referee.Own} Placed An entry's place in the game as it now stands. */
/** @typedef {NonNullable<ReturnType<typeof disputeIn>>} Dispute */

/** The id of a game that is only being tried out. */
export const TRIAL = "0".repeat(20);

/** @param {Held} held */
export function disputeIn(held) {
  const heard = answerOf(() => follow(held).requests.length).data ?? Number.POSITIVE_INFINITY;
  const sound = Math.max(0, Math.min(inLine(held).length, heard - held.log.length));
  const own = held.waiting.slice(sound);
  if (!own.length && !held.refusal) return undefined;
  const line = lineOf(held).slice(0, held.log.length + sound);
  return { held, own, line, shared: Math.min(own[0]?.after ?? line.length, line.length) };
}

/** @param {Dispute} dispute @param {Record<string, Wish>} wishes By key. @param {number} [rewriting] */
export const planFor = ({ held, own, line, shared }, wishes, rewriting) =>
  remembered("plan", [held, JSON.stringify(wishes), rewriting], () => {
    follow(held, line.slice(0, shared), TRIAL);
    untell(TRIAL);
    const requests = own.map(({ key, request }) => ({ events: eventsOf(request), ...wishes[key] }));
    const sides = { game: TRIAL, theirs: line.slice(shared).map(eventsOf), own: requests, rewriting };
    return ask(referee.planMerge, sides);
  });

/** Puts `placed` in the place of the disputed entries. With none, they are dropped. @param {Dispute} dispute @param {Placed[]} placed */
export function settle({ held, own, line }, placed) {
  const entries = placed
    .filter(({ events }) => events.length)
    .map(({ index, events }, at) => entryOf(events, line.length + at, JSON.parse(own[index].request).at));
  changeWaiting(held.id, (now) => {
    const waiting = now.waiting.filter(({ key }) => !own.some((entry) => entry.key === key));
    // Another tab may have settled it first.
    if (now.waiting.length - waiting.length < own.length) return now;
    return { ...now, refusal: undefined, waiting: [...waiting, ...entries] };
  });
}

/** Whether the server has the game, or may yet take it. @param {Dispute} dispute */
export const isGone = ({ held }) => held.refusal?.code === "not_found";

/** @param {Dispute} dispute */
export const drop = (dispute) =>
  dispute.held.refusal && (isGone(dispute) || !dispute.held.remote) ? remove(dispute.held.id) : settle(dispute, []);

/** Makes a new game of all that the phone had, from the first deal. @param {Dispute} dispute */
export function keepApart(dispute) {
  const { held, own, line, shared } = dispute;
  const requests = [...line.slice(0, shared), ...own.map(({ request }) => request)];
  const waiting = requests.map((request, after) => entryOf(eventsOf(request), after, JSON.parse(request).at));
  startGame(held.table, { ...held.start, ...held.edit, started_at: undefined }, { waiting, weight: held.weight });
  drop(dispute);
}
