// Keeps the data-free shell, so that the installed app can open and say that the server is down.
// The network always goes first: it is on this computer, and an upgrade must never be hidden.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = "shell";
const SHELL = [
  "/",
  "/start.js",
  "/deskhand.js",
  "/deskhand_bg.wasm",
  "/deskhand.css",
  "/icons.svg",
  "/logo.svg",
  "/logo-192.png",
  "/manifest.webmanifest",
  "/fonts/geist-latin.woff2",
];

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(SHELL)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  // Every page is the same frame.
  const path = event.request.mode === "navigate" ? "/" : new URL(event.request.url).pathname;
  if (event.request.method === "GET" && SHELL.includes(path)) {
    event.respondWith(fromNetworkOrCache(event, path));
  }
});

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function fromNetworkOrCache(event, path) {
  const cache = await caches.open(CACHE);
  try {
    const response = await fetch(event.request);
    if (response.ok && new URL(response.url).pathname === path) {
      event.waitUntil(cache.put(path, response.clone()));
    }
    return response;
  } catch {
    return (await cache.match(path, { ignoreVary: true })) ?? Response.error();
  }
}
