// It keeps one release whole, and opens it with no network. Other requests pass it by.

declare const self: ServiceWorkerGlobalScope;

/** The server fills it in. */
const RELEASE = "{release}";
const HOME = self.registration.scope;
// Several sites may share an origin, and so its caches.
const PREFIX = `kortbord ${HOME} `;
const CACHE = PREFIX + RELEASE;

async function install(): Promise<void> {
  const folder = `web/${RELEASE}/`;
  const page = await fetch(HOME, { cache: "no-cache" });
  // A host may hand out a new worker and an old page for a while. The browser tries again later.
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The page is of another release.");
  const files: string[] = await (await fetch(`${folder}files.json`)).json();
  const cache = await caches.open(CACHE);
  await cache.addAll([`boot.js?${RELEASE}`, ...["files.json", ...files].map((file) => folder + file)]);
  await cache.put(HOME, page);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const [path] = request.url.slice(HOME.length).split(/[?#]/);
  const isPage = path === "" || path === "index.html";
  if (!isPage && path !== "boot.js" && !path.startsWith("web/")) return;
  const kept = caches.match(isPage ? HOME : request, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(request)));
});
