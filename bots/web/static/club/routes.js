// Going from page to page without loading the document again.

import { ROOT } from "./api.js";

/** @import { View } from "./wire.js" */

/** @type {View | null} */
let handedOver = null;

/**
 * @param {string} path under the club's address
 * @param {boolean} [replace]
 */
export function go(path, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", ROOT + path);
  reopen();
}

export function reopen() {
  dispatchEvent(new Event("route"));
}

/** A tab stays open for days, and its scripts may not understand an upgraded club. */
export async function reloadIfOutdated() {
  const answer = await fetch(ROOT, { method: "HEAD" }).catch(() => null);
  const digest = answer?.headers.get("Page-Digest");
  if (digest && !import.meta.url.includes(digest)) location.reload();
}

/**
 * The view comes along, so that the table shows before its socket has opened.
 * @param {View} view
 */
export function goToTable(view) {
  handedOver = view;
  go(`t/${view.code}`, location.pathname === `${ROOT}t/${view.code}`);
}

export function takeHandedOver() {
  const view = handedOver;
  handedOver = null;
  return view;
}
