// The service worker. It keeps one release whole, and opens it with no network. Other requests pass it by.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "{release}";
const HOME = worker.registration.scope;
// Several sites may share an origin, and so its caches.
const PREFIX = `kortbord ${HOME} `;
const CACHE = PREFIX + RELEASE;

async function install() {
  const folder = `web/${RELEASE}/`;
  const page = await fetch(HOME, { cache: "no-cache" });
  // A host may hand out a new worker and an old page for a while. The browser tries again later.
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The page is of another release.");
  /** @type {string[]} */
  const files = await (await fetch(`${folder}files.json`)).json();
  const cache = await caches.open(CACHE);
  await cache.addAll([`boot.js?${RELEASE}`, ...["files.json", ...files].map((file) => folder + file)]);
  await cache.put(HOME, page);
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const [path] = request.url.slice(HOME.length).split(/[?#]/);
  const isPage = path === "" || path === "index.html";
  if (!isPage && path !== "boot.js" && !path.startsWith("web/")) return;
  const kept = caches.match(isPage ? HOME : request, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(request)));
});
