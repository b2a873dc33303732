// Whether the club is there, and still of the release that this page came from.

import { recall, remember } from "../base/stored.js";
import { ROOT } from "./api.js";

const PATIENCE = 10_000;
const BETWEEN_RELOADS = 30_000;

let isReloading = false;

/** Empty if the club cannot be reached. The service worker hears the answer too. */
export async function currentRelease() {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  const asked = fetch(ROOT, { method: "HEAD", redirect: "manual", signal: stop.signal });
  const answer = await asked.catch(() => null);
  clearTimeout(timer);
  return answer?.headers.get("Page-Digest") ?? "";
}

/**
 * A tab stays open for days, and its scripts may not understand an upgraded club.
 * @returns {Promise<boolean>} whether the page is reloading
 */
export async function reloadIfOutdated() {
  const digest = await currentRelease();
  if (isReloading || !digest || import.meta.url.includes(digest)) return isReloading;
  // A stalling network, or a proxy's cache, may give the old page back every time.
  const [wanted, at] = recall("reloaded-for", true).split(" ");
  if (wanted === digest && Math.abs(Date.now() - +at) < BETWEEN_RELOADS) return false;
  remember("reloaded-for", `${digest} ${Date.now()}`, true);
  location.reload();
  return (isReloading = true);
}

/** A reload that gave the old page back may now do better. */
export const allowReload = () => remember("reloaded-for", "", true);

// As when a sheet's script is asked for after an upgrade.
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason?.name === "ScriptFailed") reloadIfOutdated();
});
