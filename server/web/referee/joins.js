// A rename that joins two names leaves the old one in the log's earlier entries.

import { eventsOf } from "../core/held.js";

/** What a name from before `requests` is after them. @param {string[]} requests @param {string} name */
export const nameAfter = (requests, name) =>
  requests
    .filter((request) => request.includes('"join"'))
    .flatMap(eventsOf)
    .reduce((name, event) => (event.type === "join" && event.from === name ? event.to : name), name);
