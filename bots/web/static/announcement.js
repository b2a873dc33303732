// The club's announcement at a table: one line above the cloth, until it has been read.

import { h } from "./dom.js";
import { openSheet } from "./sheet.js";
import { recall, remember } from "./stored.js";
import { lines } from "./widgets.js";
import { say } from "./words.js";

/**
 * @param {string} text
 * @param {number} at
 * @param {() => void} redraw
 */
export function announcement(text, at, redraw) {
  if (!text || String(at) === recall("announcement")) return null;
  const read = () => {
    remember("announcement", String(at));
    openSheet(say("announcement"), () => [lines(text.split("\n"))]);
    redraw();
  };
  return h("button.announcement", { onclick: read }, `📣 ${text}`);
}
