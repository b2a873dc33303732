// What stands in for a page while the club cannot be reached.

import { h, patch } from "../base/dom.js";
import { say } from "../base/words.js";
import { currentRelease } from "../club/release.js";
import { reopen } from "../club/routes.js";
import { button, header, notice } from "../ui/widgets.js";

const RETRY_MS = 3000;

/**
 * It opens the real page as soon as the club answers.
 * @param {Element} root
 * @param {AbortSignal} signal
 */
export function offlinePage(root, signal) {
  function draw() {
    const why = say(navigator.onLine ? "offline-no-answer" : "offline-no-network");
    const words = h("div.stack", { role: "alert" }, h("h2", {}, why), say("offline-about"));
    const text = notice(words, button(say("page-retry"), reopen));
    patch(root, header(say("page-title")), h("main.column", {}, text));
  }
  async function check() {
    draw();
    if (!document.hidden && (await currentRelease()) && !signal.aborted) reopen();
  }
  const timer = setInterval(check, RETRY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("online", check, { signal });
  document.addEventListener("visibilitychange", check, { signal });
  draw();
}
