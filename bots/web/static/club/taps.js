// Goes where a tapped notification leads. `worker/taps.js` is the other side.

import { inTab, ROOT } from "./api.js";
import { address, go } from "./routes.js";

const { serviceWorker } = navigator;
let isLent = false;

/** The page may have been started by one. */
export function askForTap() {
  if (!inTab()) return serviceWorker?.controller?.postMessage("which-tap");
  // The worker must pass over this tab, and can see a lock even while the tab is frozen.
  const forGood = () => new Promise(() => {});
  if (!isLent) navigator.locks?.request("lent-tab", { mode: "shared" }, forGood).catch(() => {});
  isLent = true;
}

serviceWorker?.addEventListener("message", ({ data }) => {
  if (data === "tapped") return askForTap();
  if (!data?.tapped) return;
  const to = new URL(data.tapped).pathname.slice(ROOT.length);
  if (to !== address()) go(to);
});
