// Following a table: by a socket, and by plain requests for as long as no socket answers.

import { ROOT, signOut, token } from "./api.js";
import { app } from "./app.js";
import { poll, waitAfter } from "./polling.js";
import { reloadIfOutdated } from "./release.js";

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
// A socket that owes an answer is doubted, and then given up.
const DOUBT_MS = 1500;
const ANSWER_MS = 6000;
const LONGEST_REST_MS = 30_000;
// A page that is left open on a desk must not keep its owner's chat silent for days.
const IDLE_MS = 600_000;
const CLUB_STOPS = 1001;
const FINAL = [401, 403, 404];

// So that the next table does not wait to find it out again.
let isDoubted = false;

/**
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function watch(listener, signal) {
  const ended = new AbortController();
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {ReturnType<typeof poll> | null} */
  let polling = null;
  let [timer, failures, isDown, hasShown] = [0, 0, false, false];
  let [touchedAt, wasInSight] = [Date.now(), true];
  const isInSight = () =>
    !listener.isAway && !document.hidden && !app.isHidden && Date.now() - touchedAt < IDLE_MS;
  // A socket that is doubted may not be able to take it back.
  const isSeenBySocket = () => !polling && isInSight();

  function reportSight() {
    polling?.reportSight();
    if (socket?.readyState !== WebSocket.OPEN || wasInSight === isSeenBySocket()) return;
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

  /**
   * @param {View} view
   * @param {boolean} isFirst of this socket, or run of requests
   */
  function show(view, isFirst) {
    if (isFirst && (hasShown || isDown)) reloadIfOutdated();
    if (isFirst) cameUp();
    hasShown = true;
    listener.view(view, isFirst);
  }

  function cameUp() {
    if (isDown) failures = 0;
    if (isDown && !socket) open();
    isDown = false;
    listener.connection(true);
  }

  /**
   * @param {number} status
   * @param {string} why
   */
  function refused(status, why) {
    ended.abort();
    listener.refused(status, why);
  }

  function doubt() {
    isDoubted = true;
    polling ??= poll({
      code: listener.code,
      isInSight,
      view: show,
      failed({ status, message }) {
        if (FINAL.includes(status)) return refused(status, message);
        isDown = true;
        listener.connection(false, status ? message : "");
      },
    });
    reportSight();
  }

  function awaitAnswer() {
    after(DOUBT_MS, () => {
      doubt();
      after(ANSWER_MS, lost);
    });
  }

  function drop() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = null;
  }

  function stopPolling() {
    polling?.stop();
    polling = null;
  }

  function stop() {
    drop();
    stopPolling();
  }

  function lost() {
    drop();
    doubt();
    after(waitAfter(failures++, LONGEST_REST_MS), open);
  }

  // A dead link can look open for minutes.
  function check() {
    if (!socket) open();
    else if (socket.readyState === WebSocket.OPEN && !polling) {
      socket.send("ping");
      awaitAnswer();
    }
  }

  function open() {
    const address = `${location.origin}${ROOT}api/v1/tables/${listener.code()}/socket`;
    let [isFirst, why, sent] = [true, "", ""];
    socket = new WebSocket(address.replace(/^http/, "ws"));
    awaitAnswer();
    socket.onopen = () => {
      wasInSight = isSeenBySocket();
      socket?.send(JSON.stringify({ token: (sent = token()), visible: wasInSight }));
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.error) return (why = message.error);
      after(PING_MS, check);
      stopPolling();
      reportSight();
      if (message.code) show(message, isFirst);
      if (isDown) cameUp();
      [isFirst, isDoubted, failures] = [false, false, 0];
    };
    socket.onclose = ({ code }) => {
      const status = code - 4000;
      if (code === CLUB_STOPS) return (drop(), after(waitAfter(2), lost));
      // The token may only have been lost on its way: a plain request will tell.
      if (!FINAL.includes(status) || (status === 401 && isFirst)) return lost();
      if (status === 401) signOut(sent);
      refused(status, why);
    };
  }

  if (signal.aborted) return;
  const until = { signal: ended.signal };
  signal.addEventListener("abort", () => ended.abort(), until);
  ended.signal.addEventListener("abort", stop);
  if (isDoubted) doubt();
  open();
  addEventListener("offline", () => (stopPolling(), lost()), until);
  addEventListener("online", () => (polling?.ask(), check()), until);
  addEventListener("pagehide", stop, until);
  addEventListener("pageshow", check, until);
  document.addEventListener("visibilitychange", () => document.hidden || check(), until);
  document.addEventListener("visibilitychange", touched, until);
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, touched, until);
}
