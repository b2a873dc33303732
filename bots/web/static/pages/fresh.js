// A page that shows something of its person's keeps asking whether they are still signed in.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { Refusal, token } from "../club/api.js";
import { reopen } from "../club/routes.js";

const REFRESH_MS = 10_000;

/**
 * Every so often, and whenever the page comes back into sight. A 401 signs its person out.
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} refresh
 */
export function keepFresh(signal, refresh) {
  let shownFor = token();
  const offline = h("p.offline.low", { role: "status" });
  async function check() {
    if (document.hidden) return;
    shownFor ||= token();
    // Another tab has changed who is signed in, perhaps while this one was frozen.
    if (token() !== shownFor) return reopen();
    try {
      if (shownFor) await refresh();
      offline.remove();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error; // the next one may get through
      if (error.status || signal.aborted) return;
      document.getElementById("page")?.append(offline);
      offline.textContent = say("page-offline");
    }
  }
  if (signal.aborted) return;
  const timer = setInterval(check, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", check, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && check(), { signal });
  for (const kind of ["focus", "online", "offline"]) addEventListener(kind, check, { signal });
}
