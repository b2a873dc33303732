// The club's announcement at a table: one line above the cloth, until it has been read.

import { h } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { openSheet } from "../ui/sheet.js";
import { lines } from "../ui/widgets.js";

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
