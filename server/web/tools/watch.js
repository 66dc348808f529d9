// Serves the page as its sources are now, in front of a running server. An open page reloads when one is saved.

import { readFileSync, watch } from "node:fs";
import { createServer, request as send } from "node:http";
import { extname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { page, WEB } from "./bundle.js";

const [server = "http://127.0.0.1:8080", port = "8081"] = process.argv.slice(2);
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const RELOAD = '<script>new EventSource("/rebuilt").onmessage = () => location.reload()</script>';
/** An editor saves a file in several steps. */
const SETTLE_MS = 50;

/** @type {Map<string, string | Uint8Array>} */
let files = new Map();
/** @type {Set<import("node:http").ServerResponse>} */
const pages = new Set();

/** The server's own release gives what only it can make: the kinds of game and their lessons. */
async function serversRelease() {
  const reply = await fetch(new URL("/release.json", server)).catch(() => undefined);
  if (reply?.ok) return /** @type {{release: string}} */ (await reply.json()).release;
  throw new Error(`No Kortbord answers at ${server}. Start one with \`cargo run\`, or name its address.`);
}

async function rebuild() {
  const release = await serversRelease();
  const built = new Map(await page({ isForDebugging: true }));
  built.set("referee.wasm", gunzipSync(readFileSync(join(WEB, "generated/page/referee.wasm.gz"))));
  built.set("root/index.html", `${built.get("root/index.html")}`.replaceAll("{release}", release) + RELOAD);
  // A service worker would keep the page as it was.
  built.set("root/sw.js", "");
  files = new Map(
    [...built].map(([path, file]) => [path.startsWith("root/") ? path.slice(4) : `/web/${release}/${path}`, file]),
  );
  for (const open of pages) open.write("data: rebuilt\n\n");
  console.log(`Built at ${new Date().toLocaleTimeString()}.`);
}

/** @param {unknown} error */
const report = (error) => console.error(error instanceof Error ? error.message : error);

await rebuild().catch((error) => {
  report(error);
  process.exit(1);
});
/** @type {NodeJS.Timeout | undefined} */
let due;
for (const folder of ["src", "public", "generated"]) {
  watch(join(WEB, folder), { recursive: true }, () => {
    clearTimeout(due);
    due = setTimeout(() => rebuild().catch(report), SETTLE_MS);
  });
}

createServer((request, response) => {
  const { method, headers, url = "/" } = request;
  const path = url.split("?")[0].replace(/^\/$/, "/index.html");
  const file = files.get(path);
  if (file !== undefined) {
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "", "Cache-Control": "no-store" }).end(file);
  } else if (path === "/rebuilt") {
    pages.add(response.writeHead(200, { "Content-Type": "text/event-stream" }));
    response.on("close", () => pages.delete(response));
  } else {
    const onward = send(server, { method, headers, path: url }, (reply) => {
      response.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();
      reply.on("error", () => response.destroy()).pipe(response);
    });
    response.on("close", () => onward.destroy());
    request.pipe(onward).on("error", () => response.destroy());
  }
}).listen(Number(port), "127.0.0.1", () =>
  console.log(`The page is at http://127.0.0.1:${port}/, in front of ${server}.`),
);
