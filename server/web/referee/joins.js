// A rename that joins two names leaves the old one in the log's earlier entries.

import { eventsOf } from "../core/held.js";

/** What a name from before `requests` is after them. @param {string[]} requests @param {string} name */
export const nameAfter = (requests, name) =>
  requests
    .filter((request) => request.includes('"join"'))
    .flatMap(eventsOf)
    .reduce((name, event) => (event.type === "join" && event.from === name ? event.to : name), name);

/** An open deal's event from before `requests`, as it would be entered after them. @param {string[]} requests @param {GameEvent} event */
export function eventAfter(requests, event) {
  /** @type {Record<string, any>} */
  const copy = { ...event };
  for (const field of ["player", "dealer", "from", "to"]) copy[field] &&= nameAfter(requests, copy[field]);
  copy.hands &&= Object.fromEntries(Object.entries(copy.hands).map(([name, n]) => [nameAfter(requests, name), n]));
  return /** @type {GameEvent} */ (copy);
}
