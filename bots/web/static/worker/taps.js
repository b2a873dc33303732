// A tap on a notification opens what it tells of. `club/taps.js` is the page's side.
/* eslint-disable compat/scripts -- only a browser that has push sends these events */

import { ROOT, worker } from "./scope.js";

const PAGE_ANSWERS_MS = 5000;

// iOS starts an installed page at Home whatever it is told to open, and loses what is posted to it
// meanwhile. So a tap waits here, and the page comes for it.
/** @type {{url: string, taken: (isTaken: true) => void} | null} */
let waiting = null;

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(lead(withinTheClub(event.notification.data?.url)));
});

worker.addEventListener("message", ({ data, source }) => {
  if (data === "lent" && source instanceof Client) source.postMessage({ hold: lockOf(source) });
  if (data !== "which-tap" || !waiting) return;
  source?.postMessage({ tapped: waiting.url });
  waiting.taken(true);
  waiting = null;
});

/**
 * Home, in place of any other address.
 * @param {string} [url]
 */
function withinTheClub(url = ROOT) {
  try {
    const { href } = new URL(url);
    return href.startsWith(ROOT) ? href : ROOT;
  } catch {
    return ROOT;
  }
}

/** @param {string} url */
async function lead(url) {
  const isTaken = new Promise((taken) => {
    waiting = { url, taken };
    setTimeout(taken, PAGE_ANSWERS_MS, false);
  });
  const tap = waiting;
  const [latest] = await ownWindows();
  const shown = await latest?.focus().catch(() => null);
  shown?.postMessage("tapped");
  const opened = shown ?? (await worker.clients.openWindow(url).catch(() => null));
  if ((await isTaken) || waiting !== tap) return;
  waiting = null;
  // A window's `url` is the one that it was loaded with, so it is true only of a new one.
  if (shown || opened?.url !== url) await opened?.navigate(url).catch(() => {});
}

/** The latest in front first, without those in which a link from a chat has let someone else in. */
async function ownWindows() {
  const windows = await worker.clients.matchAll({ type: "window" });
  const { held = [] } = (await worker.navigator.locks?.query()) ?? {};
  const locks = held.map(({ name }) => name);
  return windows.filter((each) => each.frameType !== "nested" && !locks.includes(lockOf(each)));
}

/**
 * Such a tab holds it, which shows even while the tab is frozen and after this worker has slept.
 * The name has its id, since in Chromium a lock's own `clientId` is another one.
 * @param {Client} client
 */
const lockOf = (client) => `lent ${client.id}`;
