// The service worker. A page comes from the network whenever that answers, so that nobody reads old rules by choice.
"use strict";

const CACHE = `publisher:${new URL(registration.scope).pathname}`;
const PATIENCE = 4000; // milliseconds, for a hall with a weak signal

async function page(request) {
  const cache = await caches.open(CACHE);
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/"); // as site.js stores it
  const kept = await cache.match(address);
  const fresh = fetch(request);
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh.catch(() => {}), late]);
  if (answer?.status === 404) await cache.delete(address);
  // A copy, because a browser refuses a stored page that the host once redirected.
  return answer && answer.status < 500 ? answer : new Response(kept.body, kept);
}

/** These addresses change with their content, so what is stored is never out of date. */
async function asset(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || /\.(pdf|zip|txt)$/.test(request.url)) return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (/\/assets\/[0-9a-f]{16}\.|\?v=/.test(request.url)) event.respondWith(asset(request));
});
