// Following a table by plain requests, each of which the club holds until there is news.

import { api, Refusal, ROOT, token } from "./api.js";

/** @import { View } from "./wire.js" */

/**
 * @typedef {object} Follower
 * @property {() => string} code
 * @property {() => boolean} isInSight
 * @property {(view: View, isFirst: boolean) => void} view
 * @property {(refusal: Refusal) => void} failed
 */

const LEAST_GAP_MS = 200;
const UNSEEN_GAP_MS = 3000;
const LONGEST_WAIT_MS = 4000;
const JOINED = 409;

/**
 * At random, so that a restarted club is not met by everyone at once.
 * @param {number} failures
 */
export function waitAfter(failures, longest = LONGEST_WAIT_MS) {
  return Math.min(longest, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** @param {Follower} follower */
export function poll(follower) {
  let [key, isFirst, isOn] = ["", true, true];
  let [timer, latest, failures, wasInSight] = [0, 0, 0, false];
  const path = () => `tables/${follower.code()}/poll`;

  /** It takes the place of a request that is being held. */
  async function ask() {
    clearTimeout(timer);
    const [number, began] = [++latest, Date.now()];
    wasInSight = follower.isInSight();
    let answer;
    try {
      answer = await api(path(), { key, visible: wasInSight });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isOn && number === latest) failed(error);
      return;
    }
    const isLatest = number === latest;
    if (!isLatest && answer.key !== key) return release(answer.key);
    isFirst ||= answer.key !== key;
    if (isLatest) {
      [key, failures] = [answer.key, 0];
      timer = setTimeout(ask, began + (wasInSight ? LEAST_GAP_MS : UNSEEN_GAP_MS) - Date.now());
    }
    for (const view of answer.views) {
      if (isOn) follower.view(view, isFirst);
      isFirst = false;
    }
  }

  /** @param {Refusal} refusal */
  function failed(refusal) {
    // A proxy may only have tired of holding it. Its views may be lost, so the next begins afresh.
    const isOnlyCut = !!key && !refusal.status;
    if (isOnlyCut) release(key);
    key = "";
    timer = setTimeout(ask, isOnlyCut ? 0 : waitAfter(failures++));
    if (!isOnlyCut && refusal.status !== JOINED) follower.failed(refusal);
  }

  /**
   * So that their chat wakes at once. It outlives the page; should it fail, the key soon lapses.
   * @param {string} spent
   */
  function release(spent) {
    if (!spent || !token()) return;
    fetch(`${ROOT}api/v1/${path()}`, {
      method: "POST",
      body: JSON.stringify({ key: spent, visible: false }),
      headers: { Authorization: `Bearer ${token()}` },
      keepalive: true,
    })
      .then((response) => response.text()) // or the browser counts it as unfinished
      .catch(() => {});
  }

  ask();
  return {
    ask,
    reportSight: () => wasInSight === follower.isInSight() || ask(),
    stop() {
      clearTimeout(timer);
      release(key);
      [key, isOn] = ["", false];
      latest++;
    },
  };
}
