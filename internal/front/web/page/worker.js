// The service worker, which keeps one whole release so that the arcade starts with
// no network. A newer one is fetched in the background and used from the next load;
// a page that is open is never touched. site.go fills in the folder and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = "assets/";
const files = ["FILES"];
const scope = worker.registration.scope;
// Several arcades can share a host, under different paths.
const family = `pocket-arcade ${scope} `;
const release = family + folder;

async function install() {
  const index = await fetch(scope, { cache: "no-cache" });
  if (!(await index.clone().text()).includes(folder)) throw new Error("the page is of another release");
  const cache = await caches.open(release);
  await cache.addAll([...files.map((name) => folder + name), "manifest.webmanifest"]);
  await cache.put(scope, new Response(index.body, index)); // which a redirect would spoil for navigation
  await worker.skipWaiting();
}

/**
 * Leaves no empty cache, which would later be kept as the release before.
 * @param {unknown} error
 */
async function abandon(error) {
  if (!(await caches.match(scope, { cacheName: release }))) await caches.delete(release);
  throw error;
}

/** Keeps the release before this one too, for a page that is still running it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== release);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} path from the scope
 */
async function answer(request, path) {
  const kept = /^assets\//.test(path)
    ? await caches.match(request, { ignoreVary: true })
    : await caches.match(path.endsWith(".webmanifest") ? request : scope, { cacheName: release, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install().catch(abandon)));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(scope.length).replace(/[?#].*/, "");
  const ours = event.request.url.startsWith(scope) && /^(|index\.html|manifest\.webmanifest|assets\/.*)$/.test(path);
  if (ours && event.request.method === "GET") event.respondWith(answer(event.request, path));
});
