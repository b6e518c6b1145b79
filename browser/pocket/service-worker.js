// Serves what releases.js has stored. It knows no release, so it never needs to change with one.

const cacheName = `demoniak ${registration.scope}`;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (url.startsWith(`${registration.scope}data/`)) return;
  const stored = caches.match(url, { cacheName }).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});
