// Going from page to page without loading the document again, and what Back does.
// A page or a sheet changes at once, and the browser's history follows as soon as it can.

import { ROOT } from "./api.js";

/** @import { View } from "./wire.js" */

/** @type {View | null} */
let handedOver = null;
/** @type {{path: string, scroll: number}[]} the pages that were left, by their depth */
const trail = [];
// How many pages of ours lie before this one.
let depth = history.state?.depth ?? 0;
let path = location.pathname;
/** @type {(() => void) | null} closes the sheet that is open */
let dismiss = null;
// Out of a closed sheet's or a left page's entry, which takes the browser a moment.
let isStepping = false;

/** The page that is shown, under the club's address. */
export const address = () => (isStepping ? path : location.pathname).slice(ROOT.length);
export const hasEarlierPage = () => depth > 0;
export const mayGoBack = () => !!dismiss || hasEarlierPage();
export const scrollLeftAt = () => trail[depth]?.scroll ?? 0;

/**
 * @param {string} to under the club's address
 * @param {boolean} [replace]
 */
export function go(to, replace = false) {
  const close = dismiss;
  notePlace();
  if (!replace && to !== address()) depth += 1;
  // Or the page before would stand in the history twice.
  else if (replace && trail[depth - 1]?.path === ROOT + to) depth -= 1;
  [path, dismiss, trail.length] = [ROOT + to, null, depth];
  close?.();
  settle();
  dispatchEvent(new Event("route"));
}

/**
 * A link to the page that one has just come from is a step back.
 * @param {string} to
 */
export function follow(to) {
  if (!dismiss && trail[depth - 1]?.path === ROOT + to) goBack();
  else go(to);
}

/**
 * Closes the sheet, or else returns to the page before.
 * @param {string} [otherwise] where to go if there is none
 */
export function goBack(otherwise = "") {
  if (dismiss) dismiss();
  else if (isStepping) addEventListener("popstate", () => goBack(otherwise), { once: true });
  else if (depth) history.back();
  else go(otherwise, true);
}

export function reopen() {
  notePlace();
  dispatchEvent(new Event("route"));
}

/**
 * The page stays as it is.
 * @param {string} to under the club's address
 */
export function renameAddress(to) {
  if (to === address() && !location.search && !location.hash) return;
  path = ROOT + to;
  if (!isStepping) history.replaceState(history.state, "", path);
}

/**
 * An open sheet has an entry of its own, for Back to take.
 * @param {(() => void) | null} close null once it has closed
 */
export function noteSheet(close) {
  if (close === dismiss) return;
  [path, dismiss] = [ROOT + address(), close];
  settle();
}

/**
 * The view comes along, so that the table shows before its socket has opened.
 * @param {View} view
 */
export function goToTable(view) {
  handedOver = view;
  go(`t/${view.code}`, /^t\/[^/]*$/.test(address()));
}

export function takeHandedOver() {
  const view = handedOver;
  handedOver = null;
  return view;
}

function notePlace() {
  trail[depth] = { path, scroll: scrollY };
}

/** Brings the history to what is shown. A sheet's entry is always the last. */
function settle() {
  const entry = history.state ?? { depth: 0 };
  if (isStepping) {
    // Its end settles it again.
  } else if (entry.depth < depth) {
    depth = entry.depth + 1;
    history[entry.isSheet ? "replaceState" : "pushState"]({ depth }, "", path);
    if (dismiss) settle();
  } else if (entry.depth > depth || (entry.isSheet && !dismiss)) {
    isStepping = true;
    history.back();
  } else {
    if (location.pathname !== path) history.replaceState(entry, "", path);
    if (dismiss && !entry.isSheet) history.pushState({ depth, isSheet: true }, "");
  }
  dispatchEvent(new Event("moved"));
}

addEventListener("popstate", ({ state }) => {
  const [wasOurs, close] = [isStepping, dismiss];
  isStepping = false;
  if (wasOurs) return settle();
  // An entry with no state is new: only the address's fragment was changed.
  const reached = state?.depth ?? depth + 1;
  const isAnotherPage = reached !== depth;
  if (isAnotherPage) {
    notePlace();
    [depth, path] = [reached, location.pathname];
  }
  if (!state) history.replaceState({ depth }, "");
  dismiss = null;
  close?.();
  settle();
  if (isAnotherPage) dispatchEvent(new Event("route"));
});

history.scrollRestoration = "manual";
// A reload leaves a sheet's entry without its sheet.
if (history.state) settle();
else history.replaceState({ depth }, "");
