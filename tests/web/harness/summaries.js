// A table's summaries come after the page has opened.

import { expect } from "./expect.js";

/** Runs in the browser. It makes no database, which would then lack its store. */
async function storedTags() {
  if (!(await indexedDB.databases()).some(({ name }) => name === "kortbord-summaries")) return [];
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await result(indexedDB.open("kortbord-summaries"));
  const records = await result(database.transaction("records").objectStore("records").getAll());
  database.close();
  return records.flatMap(({ parts }) => parts.map(({ tag }) => tag));
}

/** The phone has some. With a `table`, they are its latest. */
export async function summarized(phone, table) {
  const stored = expect.poll(() => phone.page.evaluate(storedTags));
  if (!table) return stored.not.toStrictEqual([]);
  const { parts } = await table.call("GET", `/tables/${table.id}/summaries`);
  await stored.toStrictEqual(parts.map(({ tag }) => tag));
}
