// Whether the page is on the home screen, how it gets there, and who arrives in it.

import { h } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { language } from "../base/words.js";
import { api, greet, Refusal, resume, ROOT, signIn, token } from "./api.js";
import { app } from "./app.js";
import { address, go, renameAddress } from "./routes.js";

/** @typedef {Event & {prompt: () => Promise<{outcome: string}>}} Prompt */

/** @type {Prompt | null} the browser's own, which can be shown once */
let prompt = null;
let wasJustInstalled = false;
let given = new URLSearchParams(location.search).get("handover");

/** The handover code that this document's manifest carries. */
export const codeInManifest = address() === "install" ? recall("handover", true) : "";

// Only Safari has this, and only its installed pages have a storage of their own.
const isApart = () => !!(/** @type {any} */ (navigator).standalone);

export const isInstalled = () => isApart() || matchMedia("(display-mode: standalone)").matches;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isApple = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const mayInstall = () =>
  isSecureContext && !app.name && parent === window && !isInstalled() && !wasJustInstalled;

/** iOS gives notifications only to a page on the Home Screen. */
export const mustInstallForPush = () => isApple() && mayInstall();

export const hasPrompt = () => !!prompt;

export function showInstallSteps() {
  remember("install-offered", "done");
  go("install");
}

/** By the browser's own prompt, or else by steps. */
export async function install() {
  if (!prompt) return showInstallSteps();
  const shown = prompt;
  prompt = null;
  remember("install-offered", "done");
  wasJustInstalled ||= (await shown.prompt()).outcome === "accepted";
}

/** Not in the document, since Safari reads the first that it finds, once, and keeps that. */
export function linkManifest() {
  if (given) renameAddress(address());
  if (app.name) return;
  const query = `language=${language()}${codeInManifest && `&code=${codeInManifest}`}`;
  document.head.append(
    h("link", { rel: "manifest", href: `${ROOT}manifest.webmanifest?${query}` }),
  );
}

/** @param {string} code */
export async function takeOver(code) {
  signIn((await api("sessions/handover", { code })).token);
  remember("arrived", "yes");
  await greet();
}

/**
 * Finds the person of a page that has no token. On a first opening from the Home Screen that is
 * by the code in its address, which is there at every opening, or by a cookie that iOS has copied.
 */
export async function arrive() {
  if (!isApart() || recall("arrived")) return resume();
  /** @param {unknown} error */
  const unlessRefused = (error) => {
    if (!(error instanceof Refusal && error.status && error.status < 500)) throw error;
  };
  if (given && given !== recall("handover-tried")) {
    await takeOver(given).catch(unlessRefused);
    remember("handover-tried", given);
    given = null;
  }
  if (token()) return;
  await resume();
  // A session of its own, so that signing out of Safari does not end its notifications.
  if (token()) await takeOver((await api("me/handover", {})).code).catch(unlessRefused);
}

/** Or someone who plays in Safari would become a second guest here, unawares. */
export const mustAskWho = () => isApart() && !token() && !recall("is-new", true);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // or the browser would offer it in the middle of a game
  prompt = /** @type {Prompt} */ (event);
});
addEventListener("appinstalled", () => (wasJustInstalled = true));
