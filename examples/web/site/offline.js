// The service worker, which keeps a copy of the site so that it runs with no network. Each build
// has a cache of its own, so a page never mixes the files of two.

/** ../build writes the build's checksum and its files here. */
const [BUILD, ...FILES] = "@BUILD@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Another copy of the site on this server has caches of its own. */
const PREFIX = `xagua ${worker.registration.scope} `;

async function keepCopy() {
  const cache = await caches.open(PREFIX + BUILD);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function serve(request) {
  return (await caches.match(request, { cacheName: PREFIX + BUILD, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepCopy()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
