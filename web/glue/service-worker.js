// Keeps one whole version of the site for offline use. The builder gives BUILD: its name and its files.
import { PrecacheController } from "workbox-precaching";

const { name, files } = BUILD;
const { scope } = registration;
const page = new URL("index.html", scope).href;
// Every project of one GitHub Pages user shares an origin, and so its caches.
const cacheName = `kelgu:${scope}`;

const downloads = {
  requestWillFetch: async ({ request, event: { cache } }) =>
    request.url === page ? new Request(scope, { cache }) : new Request(request, { cache }),
  // A host may still have the last version's page. It is known by name, since some hosts add to their HTML.
  async fetchDidSucceed({ request, response }) {
    if (request.url === scope && !(await response.clone().text()).includes(name)) {
      throw new Error("The page belongs to another version.");
    }
    return response;
  },
};

const precache = new PrecacheController({ cacheName, plugins: [downloads] });
precache.addToCacheList([...files, { url: page, revision: name }]);

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});

addEventListener("message", (event) => {
  if (event.data.takeOver) skipWaiting();
  else event.waitUntil(tidy(event).then(() => report(event)));
});

// First from the browser's own cache, so that nothing downloads twice. Every file is checked, and if one
// turns out stale or damaged, whatever is still missing comes afresh from the host.
function fill() {
  const install = (cache) => precache.install({ type: "install", cache, waitUntil: (work) => work.catch(() => {}) });
  return install("force-cache").catch(() => install("reload"));
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  // An address that this build does not list may be an older tab's, and still in the cache.
  const key = precache.getCacheKeyForURL(address === scope ? page : address) ?? address;
  return (await caches.match(key, { cacheName }).catch(() => null)) ?? fetch(request);
}

// Workbox would delete other versions' files on activation, from under any tab that still runs one of them.
async function tidy(event) {
  const tabs = (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  const newer = registration.installing ?? registration.waiting;
  if (event.data.build === name && tabs.length === 1 && !newer) await precache.activate(event);
}

// Tells the page whether it can go offline, after fetching again whatever the cache has lost.
async function report(event) {
  const complete = (await whole()) || (await fill().then(whole, () => false));
  event.source.postMessage({ build: name, complete });
}

async function whole() {
  const kept = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return [...precache.getURLsToCacheKeys().values()].every((key) => kept.has(key));
}
