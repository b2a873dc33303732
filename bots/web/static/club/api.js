// Requests to the club, and whose they are.

import { isShared, recall, remember, whenLost } from "../base/stored.js";
import { language, say, speak } from "../base/words.js";
import { app } from "./app.js";

export const ROOT = document.documentElement.dataset.root ?? "/";
const PATIENCE = 10_000;
// The club keeps the browser's own token in a cookie too, which outlasts what scripts store.
let mayHaveCookie = !!document.documentElement.dataset.cookie;
/** @type {Promise<unknown>} so that the last word about it is the last to arrive */
let cookieWork = Promise.resolve();

// A Mini App's own status, once only opening it again from the chat can help.
export const SHUT = 410;

/** Its message is fit for a person to read. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the club could not be reached
   * @param {string} [reason] the API's word for it
   */
  constructor(message, status, reason = "") {
    super(message);
    this.status = status;
    this.reason = reason;
  }
}

// Whoever comes by a messenger or a link must not take the place of the browser's own person.
export const inTab = () => !!(app.name || recall("token", true));
export const token = () => recall("token", inTab());
export const ownName = () => recall("name", inTab());
export const zone = () => Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";

/**
 * @param {string} given
 * @param {boolean} [forThisTab]
 */
export function signIn(given, forThisTab = inTab()) {
  const before = recall("token", forThisTab);
  remember("name", "", forThisTab);
  remember("token", given, forThisTab);
  if (!forThisTab) tellCookie(given ? "keep" : "drop", given || before);
}

/**
 * Nobody waits for it, and the next visit makes up for a failure.
 * @param {"keep" | "drop"} what
 * @param {string} whose
 */
function tellCookie(what, whose) {
  mayHaveCookie = true; // even after a drop, which spares one that another tab has set
  cookieWork = cookieWork.then(() => send(`cookie/${what}`, whose, {}, true)).catch(() => {});
}

export function renewCookie() {
  if (!inTab() && token()) tellCookie("keep", token());
}

/** Brings back the browser's own person, if its storage has lost them or could not take them. */
export async function resume() {
  if (inTab() || token() || (!mayHaveCookie && isShared())) return;
  await cookieWork;
  const { token: kept } = await send("cookie/give-back", "", {});
  mayHaveCookie = !!kept;
  if (!kept || token()) return;
  remember("token", kept);
  await greet();
}

/**
 * The window's `signed-out` tells whoever shows something of theirs.
 * @param {string} ended the token, since a tab may have become someone else's meanwhile
 */
export function signOut(ended) {
  if (!ended || ended !== token()) return;
  signIn("");
  dispatchEvent(new Event("signed-out"));
}

whenLost("token", () => inTab() || dispatchEvent(new Event("signed-out")));

/** @param {string} name */
export function noteName(name) {
  remember("name", name, inTab());
}

/** A visit keeps the session alive, and brings settings that were changed elsewhere. */
export async function greet() {
  const me = await api("me");
  noteName(me.name);
  await speak(me.language);
}

/**
 * @param {string} path under api/v1/
 * @param {object} [body] makes it a POST
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function api(path, body, signal) {
  const sentWith = token();
  try {
    return await send(`api/v1/${path}`, sentWith, body, false, signal);
  } catch (error) {
    // Stale launch data says nothing against the session that came with it.
    const isGone =
      error instanceof Refusal && error.status === 401 && error.reason !== "bad-launch";
    if (isGone) signOut(sentWith);
    throw error;
  }
}

/**
 * @param {string} path
 * @param {string} bearer
 * @param {object} [body]
 * @param {boolean} [keepalive] it goes on if the page is closed
 * @param {AbortSignal} [signal]
 */
async function send(path, bearer, body, keepalive = false, signal) {
  const stop = new AbortController();
  signal?.addEventListener("abort", () => stop.abort());
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  let response, answer;
  try {
    response = await fetch(ROOT + path, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers: { "Accept-Language": language(), Authorization: `Bearer ${bearer}` },
      keepalive,
      signal: stop.signal,
    });
    answer = await response.json();
  } catch {
    throw new Refusal(say("page-unreachable"), 0);
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  throw new Refusal(answer.error, response.status, answer.reason);
}

/**
 * Another tab may have signed in meanwhile, or the cookie hold someone: they must not be lost.
 * @param {string} name
 */
export async function becomeGuest(name) {
  await resume();
  if (token()) return;
  signIn((await api("guests", { name, zone: zone() })).token);
  noteName(name.trim());
}
