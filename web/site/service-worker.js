// Keeps one whole release of the site, and serves it whether or not there is a network. `assemble` puts the release's
// folder and files in the next line, so a browser sees that this file has changed and fetches them.
const { folder, files } = /** @type {{folder: string, files: string[]}} */ (JSON.parse("@RELEASE@"));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites on the same host share the caches.
const PREFIX = `dueldoku ${scope} `;
const CACHE = PREFIX + folder;

async function install() {
  // A release's files never change, so the copies that the page has just fetched will do. Those outside its folder do.
  const requests = files.map((file) => new Request(file, { cache: file.startsWith(folder) ? "default" : "reload" }));
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  // While a host is being updated, it may give one release's page beside another's files. The browser tries again later.
  if (!(await (await cache.match("index.html"))?.text())?.includes(folder)) throw new Error("The page is of another release.");
  await worker.skipWaiting();
}

async function activate() {
  // The release before stays, for pages that are still open on it.
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage({ release: scope + folder });
}

/** @param {Request} request */
async function respondTo(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  const options = { ignoreVary: true };
  const kept = (await caches.match(address, { ...options, cacheName: CACHE })) ?? (await caches.match(address, options));
  // Some hosts redirect index.html to its folder, and a browser opens no page from a reply that was redirected.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(respondTo(event.request)));
