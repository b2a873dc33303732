// This browser's push subscription, kept in step with the club's. The window's `push-changed`
// tells whoever shows any of it.
/* eslint-disable compat/scripts -- `isAble` stands before all that an old browser lacks */

import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { api, inTab, Refusal, token } from "./api.js";
import { clearTraces, mayNotify } from "./badge.js";
import { mustInstallForPush } from "./install.js";
import { registration } from "./worker.js";

/** @import { Push } from "./wire.js" */

// A browser that cannot reach its push service may never answer.
const PATIENCE = 20_000;
const RETRY_MS = 3000;
/** @type {Push} */
const NO_PUSH = { key: null, on: false, endpoint: null, lapsed: false };

/** What the club last said, and to which session. */
let [club, askedBy] = [NO_PUSH, ""];
// The browser's subscription had ended, and could not be replaced without a press.
let hasStopped = false;
let retry = 0;
/** @type {Promise<unknown>} one change at a time */
let queue = Promise.resolve();

// Kept from the press that asks for notifications until they are switched off, or a sign-out.
const wishOf = () => recall("push");
const session = () => token().slice(-8);
const known = () => (askedBy === token() ? club : NO_PUSH);

// A WebView lacks these. A tab that a chat's link opened has the browser's, which is not its own.
const hasWorker = () => !inTab() && parent === window && "serviceWorker" in navigator;
const isAble = () => hasWorker() && "PushManager" in window && "Notification" in window;

/** Whether the club has answered for this session, even with a refusal. */
export const isPushKnown = () => askedBy === token();

/** @returns {"none" | "install" | "denied" | "off" | "on"} "none" if there is nothing to offer */
export function pushStanding() {
  const { key, on } = known();
  if (!key || !hasWorker()) return "none";
  if (mustInstallForPush()) return "install";
  if (!isAble()) return "none";
  if (Notification.permission === "denied") return "denied";
  return on ? "on" : "off";
}

/** Notifications that they had asked for have stopped, here or on another device of theirs. */
export const hasLapsed = () => !!known().key && (known().lapsed || hasStopped);

/**
 * Only from a press, before anything is awaited: Safari and Firefox ask at no other time.
 * @returns {Promise<boolean>} false if the browser was not given leave
 */
export async function askPermission() {
  return mayNotify() || (await Notification.requestPermission()) === "granted";
}

export function switchOn() {
  return inTurn(async () => {
    await subscribe();
    remember("push", session());
  });
}

export function switchOff() {
  return inTurn(async () => {
    await tell("me/push/off", {});
    if (!inTab()) await forget();
  });
}

/** They know of the lapse. A subscription of this browser's that works is kept. */
export function dismissLapse() {
  if (!known().on) return switchOff();
  return inTurn(async () => tell("me/push", (await current()) ?? (await fresh())));
}

/** At each visit, and asking nothing. The page may have opened with the club out of reach. */
export function setRight() {
  return inTurn(async () => {
    const sentWith = token();
    clearTimeout(retry);
    try {
      if (sentWith) await tell("me/push");
      if (isAble()) await mend();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!error.status) retry = setTimeout(() => document.hidden || setRight(), RETRY_MS);
      else if (askedBy !== sentWith) [club, askedBy] = [NO_PUSH, sentWith];
    }
  });
}

async function mend() {
  const { key, on, endpoint, lapsed } = known();
  hasStopped = false;
  if (!on && !wishOf()) return mayNotify() && unsubscribe();
  if (!token()) return forget();
  if (!key || !(await registration())) return;
  // They have signed in as someone else, who is given a subscription of their own below.
  if (!on && wishOf() !== session()) await forget();
  remember("push", session());
  // Not `!mayNotify()`: iOS may say "default" of a subscribed page that a tap has opened.
  const held = Notification.permission === "denied" ? null : await current();
  if (on && held && isMadeWith(held, key)) {
    return held.endpoint === endpoint || tell("me/push", held);
  }
  // Renewing it now would hide from them that they may have missed something.
  if (!on && lapsed) return;
  if (mayNotify() && (await subscribe().then(() => true, asFalse))) return;
  hasStopped = true;
  // Or the club would count them as told.
  if (on) await tell("me/push/off", {});
}

/** @param {unknown} error */
function asFalse(error) {
  if (!(error instanceof Refusal)) throw error;
  return false;
}

async function subscribe() {
  const subscription = await fresh();
  try {
    await tell("me/push", subscription);
  } catch (error) {
    if (error instanceof Refusal && error.status === 422) await unsubscribe();
    throw error;
  }
  hasStopped = false;
}

/** Never the old one, which a browser goes on giving out after its push service has dropped it. */
async function fresh() {
  await unsubscribe();
  const how = { userVisibleOnly: true, applicationServerKey: known().key };
  const made = await withManager((manager) => manager.subscribe(how));
  if (!made) throw new Refusal(say("page-push-unreachable"), 0);
  return made;
}

const current = () => withManager((manager) => manager.getSubscription());

const unsubscribe = () =>
  withManager(async (manager) => (await manager.getSubscription())?.unsubscribe());

async function forget() {
  remember("push", "");
  hasStopped = false;
  clearTraces();
  if (isAble()) await unsubscribe();
}

/**
 * @template T
 * @param {(manager: PushManager) => Promise<T>} work
 * @returns {Promise<T | null>} null if the browser refused, or kept silent
 */
function withManager(work) {
  const done = registration().then((worker) => worker?.pushManager && work(worker.pushManager));
  const late = new Promise((giveUp) => setTimeout(giveUp, PATIENCE));
  return Promise.race([done, late]).then(
    (result) => /** @type {T | undefined} */ (result) ?? null,
    () => null,
  );
}

/**
 * @param {PushSubscription} subscription
 * @param {string} key in base64url
 */
function isMadeWith({ options }, key) {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return String.fromCharCode(...bytes) === atob(key.replaceAll("-", "+").replaceAll("_", "/"));
}

/**
 * @param {string} path
 * @param {object} [body]
 */
async function tell(path, body) {
  const sentWith = token();
  [club, askedBy] = [await api(path, body), sentWith];
}

/** @param {() => Promise<unknown>} work */
function inTurn(work) {
  const done = queue.then(work).finally(() => dispatchEvent(new Event("push-changed")));
  queue = done.catch(() => {});
  return done;
}

// At once, since the next person may come before the queue is through. A tab that was lent leaves
// the browser's own person signed in.
addEventListener("signed-out", () => {
  if (recall("token") || !hasWorker()) return;
  remember("push", "");
  clearTraces();
});
