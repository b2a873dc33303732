// What the club leaves outside the page: its notifications, and the count on its icon.

import { api, inTab, ROOT, token } from "./api.js";
import { isInstalled } from "./install.js";
import { address } from "./routes.js";
import { registration } from "./worker.js";

// A live game changes the count every few seconds.
const SETTLING_MS = 2000;

let [timer, asked] = [0, 0];

export const mayNotify = () => "Notification" in window && Notification.permission === "granted";

const hasBadge = () => !!navigator.setAppBadge && !inTab() && (isInstalled() || mayNotify());

/** @param {number} waiting */
export function setBadge(waiting) {
  asked += 1;
  if (hasBadge()) navigator.setAppBadge(waiting).catch(() => {});
}

/** The number of tables that wait may have changed. */
export function recount() {
  if (hasBadge()) timer ||= setTimeout(count, SETTLING_MS);
}

async function count() {
  clearTimeout(timer);
  timer = 0;
  const mine = ++asked;
  const tables = token() && (await api("tables").catch(() => null));
  if (tables && mine === asked) setBadge(tables.waiting);
}

/** Those that lead to the page in sight have done their work. */
export function closeRead() {
  const here = ROOT + address();
  if (inTab() || document.hidden) return;
  closeNotifications(({ data }) => !!data?.url && data.url === location.origin + here);
}

/** Nothing of one person's is left for the next. */
export function clearTraces() {
  asked += 1;
  navigator.setAppBadge?.(0).catch(() => {});
  closeNotifications(() => true);
}

/** @param {(notification: Notification) => boolean} isMeant */
async function closeNotifications(isMeant) {
  const worker = mayNotify() ? await registration() : null;
  const shown = (await worker?.getNotifications().catch(() => null)) ?? [];
  for (const notification of shown.filter(isMeant)) notification.close();
}

// A phone soon stops the timers of a page that it has put away, just when its icon is seen.
document.addEventListener("visibilitychange", () => document.hidden && timer && count());
