// The service worker: it keeps one whole edition for use offline. This text follows EDITION.

const PATIENCE_MS = 3000;
const SITE = `cardschool ${registration.scope} `;
const CACHE = SITE + EDITION.name;
const FILES = new Set(EDITION.files.map((path) => new URL(path, location).href));

// A file under static/ is named after its contents, so no copy of it is ever stale.
const neverChanges = (address) => address.startsWith(`${registration.scope}static/`);
const isAway = ({ status }) => status >= 500 || status === 408 || status === 429;

async function keepAll() {
  const requests = [...FILES].map((address) => new Request(address, { cache: neverChanges(address) ? "force-cache" : "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  await skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(SITE) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

// A page comes from the server if it can, so that a new edition is seen at once.
async function answer(request, address) {
  const found = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!found) return fetch(request);
  if (neverChanges(address)) return found;
  // A copy, since a browser refuses to show a page that was reached through a redirect.
  const kept = new Response(found.body, found);
  const fresh = fetch(request, { cache: "no-cache" }).then((reply) => (isAway(reply) ? kept : reply), () => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("fetch", (event) => {
  const asked = event.request.url.replace(/[?#].*/, "");
  // Some hosts redirect x.html to x, which then stands in bookmarks.
  const address = [asked, `${asked}.html`, `${asked}index.html`].find((each) => FILES.has(each));
  if (address) event.respondWith(answer(event.request, address));
});
