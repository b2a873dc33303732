// The window that a messenger shows the page in: its light, its edges, and whether it is in sight.

import { app } from "../app.js";

/** @typedef {{top?: number, right?: number, bottom?: number, left?: number}} Edges */

/** @type {any} with whatever the messenger's own app has put there */
export const outside = window;
export const isFramed = parent !== window;
const html = document.documentElement;

/** @param {(message: any) => void} listener */
export function fromParent(listener) {
  addEventListener("message", ({ source, data }) => source === parent && listener(parsed(data)));
}

/**
 * @param {unknown} message
 * @returns {any}
 */
export function parsed(message) {
  try {
    return (typeof message === "string" ? JSON.parse(message) : message) ?? {};
  } catch {
    return {};
  }
}

/** @param {boolean} isDark */
export function setDark(isDark) {
  html.classList.toggle("dark", isDark);
  html.classList.toggle("light", !isDark);
}

/** The header's, for the messenger's own bars to match. */
export const roomColour = () => getComputedStyle(html).getPropertyValue("--room").trim();

/** @param {Edges[]} layers which lie one inside another */
export function keepClearOf(...layers) {
  for (const side of /** @type {const} */ (["top", "right", "bottom", "left"])) {
    const width = layers.reduce((sum, layer) => sum + (Number(layer[side]) || 0), 0);
    html.style.setProperty(`--inset-${side}`, `max(env(safe-area-inset-${side}, 0px), ${width}px)`);
  }
}

/** @param {boolean} isHidden */
export function setHidden(isHidden) {
  app.isHidden = isHidden;
  document.dispatchEvent(new Event("visibilitychange"));
}
