// The service worker, which keeps one whole release so that the arcade starts with
// no network. A newer one is fetched in the background and used from the next load;
// a page that is open is never touched. site.go fills in the folder and its files.
// It gives way when another program is served at the arcade's address.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = "assets/";
const files = ["FILES"];
/**
 * The files that only some players need, each with the language that needs it, if one does. Each is kept only once
 * it, or its language, has been used.
 * @type {Record<string, string>}
 */
const optionalFiles = { OPTIONAL: "" };
const scope = worker.registration.scope;
// Several arcades can share a host, under different paths.
const family = `pocket-arcade ${scope} `;
const release = family + folder;
/** The front page of every release has this. */
const signature = "<title>Pocket Arcade</title>";
/** No captive portal or filter can stand between a browser and these hosts. */
const onThisComputer = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(new URL(scope).hostname);
/** How long a slow network, or a busy computer, may hold up the copy that is kept. */
const patienceMilliseconds = onThisComputer ? 10_000 : 1000;
const stillOurs = { replaced: false, gone: false };

/**
 * Reports whether a release has kept an optional file. Its successor must then keep it too.
 * @param {string} file
 */
async function hasUsed(file) {
  const ours = (await caches.keys()).filter((name) => name.startsWith(family));
  const kept = await Promise.all(ours.map((name) => caches.match(name.slice(family.length) + file, {
    cacheName: name,
    ignoreVary: true,
  })));
  return kept.some(Boolean);
}

async function install() {
  const index = await fetch(scope, { cache: "no-cache" });
  if (!(await index.clone().text()).includes(folder)) throw new Error("the page is of another release");
  const cache = await caches.open(release);
  await cache.addAll([...files.map((name) => folder + name), "manifest.webmanifest"]);
  for (const file of Object.keys(optionalFiles)) {
    if (await hasUsed(file)) await cache.add(folder + file);
  }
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
 * Leaves the address to its new owner. Saved games are not in the caches, and stay.
 * @param {boolean} cachesInUse is whether a page of the arcade is still loading from them
 */
async function retire(cachesInUse) {
  if (!cachesInUse) {
    const ours = (await caches.keys()).filter((name) => name.startsWith(family));
    await Promise.all(ours.map((name) => caches.delete(name)));
  }
  await worker.registration.unregister();
}

/**
 * Finds out whether another program answers at the arcade's address, and whether the arcade is gone for certain.
 *
 * A proxy whose server is down answers every address with one error, and a captive portal with one page
 * or redirection. Neither has a front page while denying that this script exists.
 */
async function checkAddress() {
  const front = await fetch(scope, { cache: "no-cache", redirect: "manual" });
  const mayBeAProgram = onThisComputer ? front.status < 500 : front.ok;
  if (!mayBeAProgram || (await front.text()).includes(signature)) return stillOurs;
  const script = await fetch(worker.location.href, { cache: "no-store", redirect: "manual" });
  const gone = script.status === 404 || script.status === 410;
  return { replaced: gone || onThisComputer, gone };
}

/** @param {FetchEvent} event */
async function answerPage(event) {
  const checking = checkAddress().catch(() => stillOurs); // There is no network.
  event.waitUntil(checking);
  /** @type {Promise<typeof stillOurs>} */
  const tooSlow = new Promise((resolve) => setTimeout(() => resolve(stillOurs), patienceMilliseconds));
  const { replaced } = await Promise.race([checking, tooSlow]);
  event.waitUntil(checking.then(({ gone }) => (gone ? retire(!replaced) : undefined)));
  if (replaced) return fetch(event.request);
  const kept = await caches.match(scope, { cacheName: release, ignoreVary: true });
  return kept ?? fetch(event.request);
}

/**
 * Prefers the network, since another program may have a manifest at this address too.
 * @param {Request} request
 */
async function answerManifest(request) {
  const fresh = await fetch(request).catch(() => Response.error());
  if (fresh.ok) return fresh;
  const kept = await caches.match(request, { cacheName: release, ignoreVary: true });
  return kept ?? fresh;
}

/**
 * @param {string} path
 * @param {Response} reply
 */
async function keepFile(path, reply) {
  const cache = await caches.open(release);
  await cache.put(path, reply);
}

/**
 * @param {FetchEvent} event
 * @param {string} path from the scope
 */
async function answerAsset(event, path) {
  const kept = await caches.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const reply = await fetch(event.request);
  const isOptional = Object.keys(optionalFiles).some((file) => path === folder + file);
  if (reply.ok && isOptional) event.waitUntil(keepFile(path, reply.clone()));
  return reply;
}

/**
 * Keeps the files of a page's language, and those that it fetched before this worker could see them.
 * @param {{language: string, used: string[]}} page
 */
async function keepForPage({ language, used }) {
  const cache = await caches.open(release);
  for (const [file, neededBy] of Object.entries(optionalFiles)) {
    const isNeeded = neededBy === language || used.includes(scope + folder + file);
    if (isNeeded && !(await cache.match(folder + file, { ignoreVary: true }))) await cache.add(folder + file);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install().catch(abandon)));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// With no network this fails, and the next visit asks again.
worker.addEventListener("message", (event) => event.waitUntil(keepForPage(event.data).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
  const path = event.request.url.slice(scope.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") {
    event.respondWith(answerPage(event));
  } else if (path === "manifest.webmanifest") {
    event.respondWith(answerManifest(event.request));
  } else if (/^assets\//.test(path)) {
    event.respondWith(answerAsset(event, path));
  }
});
