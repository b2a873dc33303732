// Following a circle by requests that the club holds until it changes.

import { api, Refusal, token } from "../../club/api.js";
import { waitAfter } from "../../club/polling.js";
import { reopen } from "../../club/routes.js";

/** @import { Circle, CircleNews } from "../../club/wire.js" */

/**
 * @typedef {object} Listener
 * @property {() => string} path
 * @property {(circle: Circle) => void} changed
 * @property {(isOn: boolean) => void} connection
 * @property {(refusal: Refusal) => void} refused
 */

const LEAST_GAP_MS = 200;
const UNSEEN_GAP_MS = 10_000;
const FOR_GOOD = [401, 403, 404];

/**
 * @param {AbortSignal} signal
 * @param {Listener} listener
 */
export function follow(signal, listener) {
  const shownFor = token();
  let [mark, timer, failures, request] = ["", 0, 0, new AbortController()];

  function stop() {
    clearTimeout(timer);
    request.abort();
  }

  /** With no mark it is not held: a browser has six connections for all its tabs. */
  async function ask() {
    stop();
    if (token() !== shownFor) return reopen();
    const [own, began] = [(request = new AbortController()).signal, Date.now()];
    try {
      /** @type {CircleNews} */
      const news = await api(`${listener.path()}/poll`, { mark: document.hidden ? "" : mark }, own);
      if (own.aborted) return;
      if (failures) listener.connection(true);
      [mark, failures] = [news.mark, 0];
      const gap = document.hidden ? UNSEEN_GAP_MS : LEAST_GAP_MS;
      timer = setTimeout(ask, began + gap - Date.now());
      if (news.circle) listener.changed(news.circle);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (own.aborted) return;
      if (FOR_GOOD.includes(error.status)) return listener.refused(error);
      // Unheld, the next gets through a proxy that tires of waiting, and past a limit on sockets.
      mark = "";
      if (failures) listener.connection(false);
      timer = setTimeout(ask, waitAfter(error.status === 429 ? 4 : failures));
      failures++;
    }
  }

  function afresh() {
    mark = "";
    ask();
  }

  if (signal.aborted) return;
  signal.addEventListener("abort", stop);
  document.addEventListener("visibilitychange", afresh, { signal });
  addEventListener("online", afresh, { signal });
  ask();
}
