// Goes where a tapped notification leads. `worker/taps.js` is the other side.

import { inTab, ROOT } from "./api.js";
import { address, go } from "./routes.js";
import { container } from "./worker.js";

const serviceWorker = container();

/** The page may have been started by one. A tab that is someone else's says so instead. */
export function askForTap() {
  serviceWorker?.controller?.postMessage(inTab() ? "lent" : "which-tap");
}

/** @param {string} name */
function holdForGood(name) {
  const hold = (/** @type {Lock | null} */ lock) => lock && new Promise(() => {});
  navigator.locks?.request(name, { ifAvailable: true }, hold).catch(() => {});
}

serviceWorker?.addEventListener("controllerchange", askForTap);
serviceWorker?.addEventListener("message", ({ data }) => {
  if (data === "tapped") return askForTap();
  if (data?.hold) return holdForGood(data.hold);
  if (!data?.tapped) return;
  const to = new URL(data.tapped).pathname.slice(ROOT.length);
  if (to !== address()) go(to);
});
