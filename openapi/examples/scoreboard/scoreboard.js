// A live scoreboard for a page on any origin. It needs only a table's watch link.

/** @typedef {import("../kortbord.js").components["schemas"]} Schemas */

const RETRY_MS = 2000;
/** The server speaks every 10 seconds, so a longer silence is a dead connection. */
const PATIENCE_MS = 25_000;

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const table = /** @type {HTMLTableElement} */ (document.querySelector("table"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));

/** The server's own no, which waiting will not change. */
class Refusal extends Error {}

/** @param {Schemas["Game"]} game */
function show({ standings, prompt }) {
  table.replaceChildren();
  for (const { rank, player, score } of standings) {
    const row = table.insertRow();
    // Never innerHTML: a name can be anything.
    for (const cell of [rank, player, score]) row.insertCell().textContent = `${cell}`;
  }
  status.textContent = prompt;
}

/** Shows the table's newest game until the stream ends. EventSource cannot send a key, so this uses fetch. @param {URL} link */
async function follow(link) {
  const key = new URLSearchParams(link.hash.slice(1)).get("key");
  const abort = new AbortController();
  let timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  const get = async (/** @type {string} */ path) => {
    const reply = await fetch(new URL(path, link), {
      headers: { Authorization: `Bearer ${key}` },
      signal: abort.signal,
    });
    if ([401, 404].includes(reply.status)) throw new Refusal((await reply.json()).detail);
    if (!reply.ok) throw new Error(reply.statusText);
    return reply;
  };
  const { id } = await (await get("/v1/tables/current")).json();
  const { body } = await get(`/v1/tables/${id}/live`);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  status.textContent = "Waiting for a game.";
  let [unread, newest] = ["", 0];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(), PATIENCE_MS);
    const events = (unread + part.value).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      if (event.startsWith("event: game_deleted\n")) newest = 0;
      if (!event.startsWith("event: game\n")) continue;
      /** @type {Schemas["Update"]} */
      const { game } = JSON.parse(event.slice(event.indexOf("data:") + 5));
      newest = Math.max(newest, game.number);
      if (game.number === newest) show(game);
    }
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const link = new URL(`${new FormData(form).get("link")}`);
  form.hidden = true;
  for (;;) {
    const error = await follow(link).catch((/** @type {unknown} */ error) => error);
    form.hidden = !(error instanceof Refusal);
    status.textContent = error instanceof Refusal ? error.message : "The server is away. Trying again…";
    if (!form.hidden) return;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
});
