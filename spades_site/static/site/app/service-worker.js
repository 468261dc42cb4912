// Shows notifications, and a page that says when the site cannot be reached. It stores no other page.
// The server puts `self.site` before this text.

const { version, offlinePage, offlineFiles, icon, badge } = self.site;
const CACHE = `offline-${version}`;

async function install() {
  const requests = [offlinePage, ...offlineFiles].map((url) => new Request(url, { credentials: "omit" }));
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  // So that no page waits for this worker to start.
  await self.registration.navigationPreload?.enable();
  await self.clients.claim();
}

const stored = (url) => caches.match(url, { ignoreVary: true });

async function navigate({ request, preloadResponse }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return (await stored(offlinePage)) ?? Response.error();
  }
}

function notify({ title, text, path, tag }) {
  return self.registration.showNotification(title, { body: text, tag, renotify: true, icon, badge, data: { path } });
}

async function open(path) {
  const url = new URL(path, self.location.origin);
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find((each) => new URL(each.url).pathname === url.pathname);
  if (!page) return self.clients.openWindow(url.href);
  await page.focus();
  // A table keeps itself up to date. Any other page has yet to show the news.
  if (!url.pathname.startsWith("/games/")) await page.navigate?.(url.href);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(navigate(event));
  else if (url.endsWith("?offline")) event.respondWith(stored(url).then((file) => file ?? fetch(url)));
});
self.addEventListener("push", (event) => event.waitUntil(notify(event.data.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.path));
});
