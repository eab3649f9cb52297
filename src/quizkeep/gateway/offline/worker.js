// Shows a page of its own when the game's page cannot be fetched. It stores nothing, and answers no other request.
// The gateway puts PAGES before this script: that page by language, with the fallback language first.

const language = new URL(location.href).searchParams.get("language");
const page = PAGES[language] ?? Object.values(PAGES)[0];

addEventListener("install", (event) => {
  skipWaiting();
  // Where the browser can do so, calls to the API do not even wake this worker.
  const routing = event.addRoutes?.({ condition: { requestMode: "cors" }, source: "network" });
  event.waitUntil(Promise.allSettled([routing]));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && new URL(request.url).pathname === "/")
    event.respondWith(fetch(request).catch(offlinePage));
});

function offlinePage() {
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; connect-src 'self'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'`;
  return new Response(page.replaceAll('nonce=""', `nonce="${nonce}"`), {
    headers: { "content-type": "text/html; charset=utf-8", "content-security-policy": policy },
  });
}
