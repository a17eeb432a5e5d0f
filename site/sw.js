// The service worker: keeps what this visitor needs of one release, and answers from it whether
// online or not.

import release from "generated/release";
import { prefsCache, readPref } from "./js/offline-prefs.js";
import { assetCacheName, cachePrefix } from "./js/solver/cache-names.js";

const SLOWEST_BYTES_A_MILLISECOND = 2;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);
const pagesCache = `${cachePrefix(root)}pages-${release.pages}`;
const paths = new Set(release.files.map((file) => file.path));
/** Storing takes turns, so that no file is fetched twice. @type {Promise<unknown>} */
let storing = Promise.resolve();

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  // Assets of any release: a tab from before an update still asks for its own.
  if (event.request.method === "GET" && path && (paths.has(path) || assetCacheName(root, path))) {
    event.respondWith(respond(path, event.request));
  }
});

/**
 * A language's messages are stored before the page gets them, so a language that has been shown
 * also works offline.
 * @param {string} path @param {Request} request
 */
async function respond(path, request) {
  const file = release.files.find((each) => each.path === path);
  if (file?.part && file.part !== "solver") await store(file).catch(() => {});
  return (await stored(path)) ?? fetch(request);
}

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  else if (event.data === "store") event.waitUntil(storeRelease());
  else if (event.source) event.waitUntil(greet(event.source, event.data.script));
});

/**
 * Tell a tab if it runs another release. If it runs this one, this is the time for housekeeping.
 * @param {{postMessage(message: string): void}} tab
 * @param {string} script the address of the tab's script
 */
async function greet(tab, script) {
  if (!paths.has(pathOf(script) ?? "")) {
    tab.postMessage("outdated");
    return;
  }
  await deleteOldReleases();
  // Another site on this origin may have emptied the caches.
  const files = await storeRelease();
  if (files.some(({ part }) => part === "solver")) tab.postMessage("stored-with-solver");
}

/** Fails unless every file matches its hash, so half a deployment is never installed. */
function storeRelease() {
  const turn = storing.then(async () => {
    const files = await neededFiles();
    await Promise.all(files.map(store));
    return files;
  });
  storing = turn.catch(() => {});
  return turn;
}

async function neededFiles() {
  const language = await readPref(root, "language");
  // A tab of the first release stores no preferences, and any part may be needed when it reloads.
  if (!language) return release.files;
  const parts = [undefined, language, (await readPref(root, "solver")) && "solver"];
  return release.files.filter(({ part }) => parts.includes(part));
}

/** @param {SiteFile} file */
async function store({ path, size, integrity }) {
  if (await stored(path)) return;
  const url = new URL(path, root);
  // One stalled file would otherwise hold up all later storing.
  const limit = new AbortController();
  setTimeout(() => limit.abort(), 20_000 + size / SLOWEST_BYTES_A_MILLISECOND);
  const response = await fetch(url, { cache: "no-cache", integrity, signal: limit.signal });
  // A copy, because a navigation refuses a response that came by a redirect.
  const copy = new Response(await response.blob(), { headers: response.headers });
  const cache = await caches.open(cacheName(path));
  // In a private session, WebKit can lose an entry at a reload and then ignore a new one in its place.
  await cache.delete(url, { ignoreVary: true });
  await cache.put(url, copy);
}

async function deleteOldReleases() {
  const names = await caches.keys();
  const tabs = await worker.clients.matchAll({ type: "window" });
  // Another tab may run an older release, and a newer one may be on its way in.
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const needed = new Set([...paths].map(cacheName)).add(prefsCache(root));
  const old = names.filter((name) => name.startsWith(cachePrefix(root)) && !needed.has(name));
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {string} path */
function stored(path) {
  const options = { cacheName: cacheName(path), ignoreVary: true };
  return caches.match(new URL(path, root), options).catch(() => undefined);
}

/** @param {string} path */
function cacheName(path) {
  return assetCacheName(root, path) ?? pagesCache;
}

/**
 * The file that an address names, relative to the root; null if it is outside the site.
 * @param {string} address
 */
function pathOf(address) {
  const { origin, pathname } = new URL(address);
  if (origin !== root.origin || !pathname.startsWith(root.pathname)) return null;
  const path = pathname.slice(root.pathname.length) || "index.html";
  // Many hosts, Pages among them, serve guide.html as guide too.
  return paths.has(`${path}.html`) ? `${path}.html` : path;
}
