// Requests to the club, and becoming its guest.

import { recall, remember } from "./stored.js";
import { language, say } from "./words.js";

export const ROOT = document.documentElement.dataset.root ?? "/";
const PATIENCE = 10_000;

/** Its message is fit for a person to read. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the club could not be reached
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const token = () => recall("token");
export const signOut = () => remember("token", "");

/**
 * @param {string} path under api/v1/
 * @param {object} [body] makes it a POST
 * @returns {Promise<any>}
 */
export async function api(path, body) {
  const sentWith = token();
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  let response, answer;
  try {
    response = await fetch(`${ROOT}api/v1/${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers: { "Accept-Language": language(), Authorization: `Bearer ${sentWith}` },
      signal: stop.signal,
    });
    answer = await response.json();
  } catch {
    throw new Refusal(say("page-unreachable"), 0);
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  if (response.status === 401 && token() === sentWith) signOut();
  throw new Refusal(answer.error, response.status);
}

/**
 * Another tab may have signed in meanwhile, and its guest must not be lost.
 * @param {string} name
 */
export async function becomeGuest(name) {
  if (token()) return;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  remember("token", (await api("guests", { name, zone })).token);
  remember("name", name.trim());
}
