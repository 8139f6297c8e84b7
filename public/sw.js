// The service worker has two jobs: a start with no network, and notifications. It stores nothing.

const RETRY_S = 10;

// A link would drop the fragment that holds a pass, where the refresh keeps it.
const nextStep = (url) =>
  /^\/pass\/?$/.test(new URL(url).pathname)
    ? 'Check this phone’s connection. If it goes on, ask your manager.'
    : '<a href="">Try again now</a>';

const pageFor = (url) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="${RETRY_S}">
<title>No connection</title>
<body style="max-width: 28rem; margin: 20vh auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif">
<main>
<h1>No connection</h1>
<p>The portal cannot be reached. This page tries again every ${RETRY_S} seconds.</p>
<p>${nextStep(url)}</p>
</main>`;

const noConnection = ({ url }) =>
  new Response(pageFor(url), {
    status: 503,
    headers: {
      'Content-Type': 'text/html',
      'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
    },
  });

async function openPage({ preloadResponse, request }) {
  try {
    const response = (await preloadResponse) ?? (await fetch(request));
    // A gateway's own error page would never try again.
    return response.status >= 502 ? noConnection(request) : response;
  } catch {
    return noConnection(request);
  }
}

async function showPortal() {
  const [open] = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (open ? open.focus() : self.clients.openWindow('/players'));
}

self.addEventListener('install', (event) => {
  self.skipWaiting();
  // Where a browser can, it then does not even wake the worker for anything but a page.
  const route = { condition: { not: { requestMode: 'navigate' } }, source: 'network' };
  event.waitUntil((async () => event.addRoutes(route))().catch(() => {}));
});

self.addEventListener('activate', (event) =>
  event.waitUntil(self.registration.navigationPreload?.enable()),
);

self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.respondWith(openPage(event));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showPortal());
});
