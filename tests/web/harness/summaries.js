// A table's summaries come after the page has opened.

import { expect } from "./expect.js";

/** Runs in the browser. It makes no database, which would then lack its store. */
async function countStored() {
  if (!(await indexedDB.databases()).some(({ name }) => name === "kortbord-summaries")) return 0;
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await result(indexedDB.open("kortbord-summaries"));
  const count = await result(database.transaction("records").objectStore("records").count());
  database.close();
  return count;
}

export const summarized = (phone) => expect.poll(() => phone.page.evaluate(countStored)).toBeGreaterThan(0);
