// Hosts other than the server: the static files under a path, and hosts that come out with a new release.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, request as send } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { SECURE } from "./phone.js";
import { BINARY } from "./server.js";

// As on a plain host, the module has no type of its own.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PATH = "/cabin/kort/";
export const NEXT_RELEASE = "0123456789ab";

async function listen(after, answer) {
  const host = createServer(answer).listen(0, "127.0.0.1");
  await once(host, "listening");
  after(() => host.close().closeAllConnections());
  return { port: host.address().port };
}

/** What `kortbord site` writes, and the options for a phone that opens it. */
export async function site(after) {
  const files = mkdtempSync(join(tmpdir(), "kortbord-site-"));
  after(() => rmSync(files, { recursive: true }));
  execFileSync(BINARY, ["site", files]);
  return folder(after, files);
}

/** Serves `files`, and gives the options for a phone that opens them. */
export async function folder(after, files) {
  const via = await listen(after, (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const file = join(files, pathname.slice(PATH.length) || "index.html");
    if (!pathname.startsWith(PATH) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(readFileSync(file));
  });
  return { via, host: SECURE, path: PATH };
}

/** Passes a request on to `url`, and its reply back through `rewrite`, if that is given. */
async function pass(request, response, url, rewrite) {
  const left = new AbortController();
  response.on("close", () => left.abort());
  try {
    const { "if-none-match": _, ...headers } = request.headers;
    const body = request.method === "GET" ? undefined : Buffer.concat(await request.toArray());
    const reply = await fetch(url, { method: request.method, headers, body, signal: left.signal });
    const kept = [...reply.headers].filter(([header]) => /^(content-type|cache-control)$/.test(header));
    response.writeHead(reply.status, Object.fromEntries(kept));
    if (rewrite) response.write(rewrite(await reply.text()));
    else for await (const part of reply.body ?? []) response.write(part);
    response.end();
  } catch {
    response.destroy();
  }
}

/** A proxy that names the server in `Host`, as nginx does unless it is told not to. */
export const asNginx = (after, server) =>
  listen(after, (request, response) => {
    const to = { host: "127.0.0.1", port: server.port, method: request.method, path: request.url };
    const headers = { ...request.headers, host: `127.0.0.1:${server.port}` };
    const onward = send({ ...to, headers }, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
    response.on("close", () => onward.destroy());
    request.pipe(onward).on("error", () => response.destroy());
  });

/** A proxy. After `upgrade()` the same files go by another release's name, and the old release is gone. */
export async function upgradable(after, origin, path = "/") {
  const at = (url) => `http://127.0.0.1:${origin.port}${url}`;
  const { release } = await (await fetch(at(`${path}release.json`))).json();
  let name = release;
  const host = await listen(after, (request, response) => {
    if (name !== release && request.url.includes(`web/${release}`)) return response.writeHead(404).end();
    const rename = /\/(sw\.js|release\.json)?$/.test(request.url) && ((text) => text.replaceAll(release, name));
    pass(request, response, at(request.url.replace(name, release)), rename);
  });
  const upgrade = () => {
    name = NEXT_RELEASE;
  };
  return { ...host, upgrade };
}
