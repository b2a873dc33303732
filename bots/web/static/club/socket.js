// A table's socket, which is opened again for as long as the page is shown.

import { ROOT, signOut, token } from "./api.js";
import { app } from "./app.js";
import { reloadIfOutdated } from "./routes.js";

/** @import { View } from "./wire.js" */

/**
 * @typedef {object} Listener
 * @property {() => string} code
 * @property {(view: View, isFirst: boolean) => void} view
 * @property {(isUp: boolean, why?: string) => void} connection
 * @property {(status: number, why: string) => void} refused for good
 * @property {boolean} [isAway] the table itself is not on show
 */

const PING_MS = 10_000;
const ANSWER_MS = 6000;
const LONGEST_WAIT_MS = 4000;
// A page that is left open on a desk must not keep its owner's chat silent for days.
const IDLE_MS = 600_000;
const JOINED = 409;
const FINAL = [401, 403, 404];

/**
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function watch(listener, signal) {
  /** @type {WebSocket | null} */
  let socket = null;
  let [timer, failures] = [0, 0];
  let [touchedAt, wasInSight] = [Date.now(), true];
  const isInSight = () =>
    !listener.isAway && !document.hidden && !app.isHidden && Date.now() - touchedAt < IDLE_MS;

  function reportSight() {
    if (socket?.readyState !== WebSocket.OPEN || wasInSight === isInSight()) return;
    wasInSight = !wasInSight;
    socket.send(wasInSight ? "visible" : "hidden");
  }

  function touched() {
    touchedAt = Date.now();
    reportSight();
  }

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

  function lost(why = "") {
    drop();
    listener.connection(false, why);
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
    let [isFirst, why, sent] = [true, "", ""];
    socket = new WebSocket(address.replace(/^http/, "ws"));
    after(PING_MS, lost);
    socket.onopen = () => {
      if (failures) reloadIfOutdated();
      wasInSight = isInSight();
      socket?.send(JSON.stringify({ token: (sent = token()), visible: wasInSight }));
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      after(PING_MS, check);
      reportSight();
      if (message.error) why = message.error;
      else if (message.code) {
        if (isFirst) listener.connection(true);
        listener.view(message, isFirst);
        [isFirst, failures] = [false, 0];
      }
    };
    socket.onclose = ({ code }) => {
      if (!FINAL.includes(code - 4000)) return lost(code - 4000 === JOINED ? "" : why);
      drop();
      // Another tab may have signed in meanwhile.
      if (code - 4000 === 401 && token() === sent) signOut();
      listener.refused(code - 4000, why);
    };
  }

  open();
  addEventListener("offline", () => lost(), { signal });
  addEventListener("online", check, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
  document.addEventListener("visibilitychange", touched, { signal });
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, touched, { signal });
  signal.addEventListener("abort", drop);
}
