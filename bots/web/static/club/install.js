// Whether the page is on the home screen, and how it may get there.

import { app } from "./app.js";

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isApple = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** iOS gives notifications only to a page on the Home Screen. */
export const mustInstallForPush = () => isApple() && !isInstalled() && !app.name && isSecureContext;

/** Opens the sheet with the steps, which a later layer draws. */
export function showInstallSteps() {
  dispatchEvent(new Event("install-steps"));
}
