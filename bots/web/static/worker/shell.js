// Keeps one release whole, so that the page opens at once. It stores the files that the release
// lists and never an answer to the page, so nothing of a person or a table can get in.

import { ROOT, worker } from "./scope.js";

// Two clubs may share an origin under different paths.
const CLUB = `cardclub ${ROOT} `;
const OWN = CLUB + RELEASE.digest;
const STATIC = `${ROOT}static/`;
const FOLDER = `${STATIC}${RELEASE.digest}/`;
// An entry that says that the club's address no longer has this release.
const OUTDATED = `${FOLDER}outdated`;
// Not those that spend a secret from a link, which need the club anyway.
const PAGES =
  /^(install|you|rules|daily|d\/\d+|(you|rules|t|c)\/[^/]+|t\/[^/]+\/(rules|review\/\d+|practice\/\d+-\d+))?\/?$/;
const PATIENCE = 3000;

/**
 * @param {RequestInfo} request
 * @param {string} [cacheName] any, if not given
 */
const kept = (request, cacheName) =>
  caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);

/** All or nothing. The club refuses another release's digest, so an upgrade midway fails it. */
async function keepRelease() {
  const files = [RELEASE.shell, ...RELEASE.files].map((name) => FOLDER + name);
  try {
    await (await caches.open(OWN)).addAll(files);
  } catch (error) {
    await caches.delete(OWN);
    throw error;
  }
}

/** The one before stays, for a page that is loading from it at this moment. */
async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CLUB) && name !== OWN);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function open(request) {
  const [shell, isOutdated] = await Promise.all([
    kept(FOLDER + RELEASE.shell, OWN),
    kept(OUTDATED, OWN),
  ]);
  if (!shell) return fetch(request);
  if (!isOutdated) return shell;
  // Until the next worker has all its files. The old page is still better than none.
  /** @type {Promise<null>} */
  const late = new Promise((done) => setTimeout(done, PATIENCE, null));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  return fresh && fresh.status < 500 ? fresh : shell;
}

/**
 * The page asks which release the club has, and reloads on the answer, so it is noted first.
 * That reload also sends the browser for the next worker.
 * @param {FetchEvent} event
 */
async function overhear(event) {
  const answer = await fetch(event.request);
  const digest = answer.headers.get("Page-Digest");
  // With no digest the club has moved, or another site has its address, and must not be hidden.
  if (answer.status < 500) await note(digest === RELEASE.digest, event).catch(() => {});
  return answer;
}

/** @type {Promise<unknown> | null} */
let refilling = null;

/**
 * @param {boolean} isCurrent
 * @param {FetchEvent} event
 */
async function note(isCurrent, event) {
  const isKept = await kept(FOLDER + RELEASE.shell, OWN);
  if (isKept) {
    const cache = await caches.open(OWN);
    if (isCurrent) await cache.delete(OUTDATED);
    // With no room even for the mark, the release itself must go.
    else await cache.put(OUTDATED, new Response()).catch(() => caches.delete(OWN));
  } else if (isCurrent) {
    refilling ??= keepRelease().finally(() => (refilling = null));
    event.waitUntil(refilling.catch(() => {}));
  }
}

worker.addEventListener("install", (event) => {
  // An older worker stays until this one has everything. The first is wanted for push regardless.
  const filled = worker.registration.active ? keepRelease() : keepRelease().catch(() => {});
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.allSettled([dropOldReleases(), worker.clients.claim()]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  const address = origin + pathname;
  if (request.method === "HEAD" && address === ROOT) return event.respondWith(overhear(event));
  if (request.method !== "GET") return;
  if (request.mode !== "navigate") {
    if (address.startsWith(STATIC))
      event.respondWith(kept(request).then((file) => file ?? fetch(request)));
    return;
  }
  // A messenger's frame needs the club's present word on who may frame it.
  const isMiniApp = request.destination.endsWith("frame") || searchParams.has("vk_app_id");
  if (!isMiniApp && PAGES.test(address.slice(ROOT.length))) event.respondWith(open(request));
});
