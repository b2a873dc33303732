// Signing in by a messenger's launch data. Each launch does so once, or a reload would undo
// a sign-out, or being forgotten.

import { recall, remember } from "../../base/stored.js";
import { say } from "../../base/words.js";
import { api, greet, Refusal, SHUT, signIn, zone } from "../api.js";
import { app } from "../app.js";

export const launchData = () => recall("launch", true);

/**
 * The person has opened the app, so the next page signs them in.
 * @param {string} data
 */
export function noteLaunch(data) {
  remember("launch", data, true);
  remember("entered", "", true);
  signIn("");
}

/**
 * The table that a launch names, as a path under the club's address.
 * @param {string | null} code
 * @param {string} [otherwise]
 */
export const pathTo = (code, otherwise = "") =>
  /^\w+$/.test(code ?? "") ? `t/${code}` : otherwise;

/**
 * @param {string} field the API's name for the launch data
 * @param {(data: URLSearchParams) => unknown} accountIn
 * @param {() => Promise<string>} [renew] asks the messenger for fresh launch data
 */
export function enterBy(field, accountIn, renew) {
  /** @param {string} data */
  async function prove(data) {
    // It outlasts the window, since the next may be given the same data, grown too old to begin one.
    const key = `session ${app.name} ${accountIn(new URLSearchParams(data))}`;
    const body = { [field]: data, token: recall(key), zone: zone() };
    const { token, bot } = await api(`sessions/${app.name}`, body).catch((error) => {
      if (isStale(error)) remember(key, ""); // it has ended, and its name tells whose it was
      throw error;
    });
    remember(key, token);
    remember("bot", bot, true);
    remember("entered", "yes", true);
    signIn(token);
    // Another window may have begun a session since.
    addEventListener("signed-out", () => recall(key) === token && remember(key, ""));
  }

  async function enter() {
    if (!launchData() || recall("entered", true)) throw new Refusal(say("page-reopen"), SHUT);
    try {
      await prove(launchData()).catch(async (error) => {
        const fresh = isStale(error) && (await renew?.());
        if (!fresh) throw error;
        await prove(fresh);
      });
    } catch (error) {
      throw isStale(error) ? new Refusal(error.message, SHUT) : error;
    }
    await greet();
  }

  app.enter = enter;
}

/** The window's `may-write` tells whoever has said otherwise. */
export function noteMayWrite() {
  const tell = () => dispatchEvent(new Event("may-write"));
  api("me/accounts/may-write", {}).then(tell, () => {}); // the messenger tells the bot too
}

/**
 * @param {unknown} error
 * @returns {error is Refusal}
 */
function isStale(error) {
  return error instanceof Refusal && error.status === 401;
}
