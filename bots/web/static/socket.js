// A table's socket, which is opened again for as long as the page is shown.

import { ROOT, token } from "./api.js";

/** @import { View } from "./wire.js" */

/**
 * @typedef {object} Listener
 * @property {() => string} code
 * @property {(view: View, isFirst: boolean) => void} view
 * @property {(isUp: boolean) => void} connection
 * @property {(status: number, why: string) => void} refused for good
 */

const PING_MS = 10_000;
const ANSWER_MS = 6000;
const LONGEST_WAIT_MS = 4000;
const FINAL = [401, 403, 404];

/**
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function watch(listener, signal) {
  /** @type {WebSocket | null} */
  let socket = null;
  let [timer, failures] = [0, 0];

  /**
   * @param {number} wait
   * @param {() => void} next
   */
  function after(wait, next) {
    clearTimeout(timer);
    timer = setTimeout(next, wait);
  }

  function drop() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = null;
  }

  function lost() {
    drop();
    listener.connection(false);
    // At random, so that a restarted club is not met by everyone at once.
    after(Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++) * (0.5 + Math.random() / 2), open);
  }

  // A dead link can look open for minutes.
  function check() {
    if (socket?.readyState === WebSocket.OPEN) {
      socket.send("ping");
      after(ANSWER_MS, lost);
    } else if (!socket) open();
  }

  function open() {
    const address = `${location.origin}${ROOT}api/v1/tables/${listener.code()}/socket`;
    let [isFirst, why] = [true, ""];
    socket = new WebSocket(address.replace(/^http/, "ws"));
    after(PING_MS, lost);
    socket.onopen = () => socket?.send(JSON.stringify({ token: token() }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      after(PING_MS, check);
      if (message.error) why = message.error;
      else if (message.code) {
        if (isFirst) listener.connection(true);
        listener.view(message, isFirst);
        [isFirst, failures] = [false, 0];
      }
    };
    socket.onclose = ({ code }) => {
      if (!FINAL.includes(code - 4000)) return lost();
      drop();
      listener.refused(code - 4000, why);
    };
  }

  open();
  addEventListener("offline", lost, { signal });
  addEventListener("online", check, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
  signal.addEventListener("abort", drop);
}
