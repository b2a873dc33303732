// The ways to put the page on the home screen: one offer, and a place in the settings.

import { h } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { hasPrompt, install, isApple, mayInstall } from "../club/install.js";
import { button } from "./widgets.js";

/**
 * It belongs to the first finished game that shows it, and stays there until it is answered.
 * @param {string} table its code
 * @param {() => void} draw
 */
export function installOffer(table, draw) {
  if (!mayInstall() || !(hasPrompt() || isApple())) return null;
  if (!recall("install-offered")) remember("install-offered", table);
  if (recall("install-offered") !== table) return null;
  const decline = () => {
    remember("install-offered", "done");
    draw();
  };
  return h(
    "div.stack.side.install-offer",
    {},
    h("span", {}, say("install-offer")),
    h("div.keys", {}, installKey(draw), button(say("install-decline"), decline)),
  );
}

/** @param {() => void} draw */
export function installSection(draw) {
  const about = [h("h2", {}, say("install-title")), h("p.small", {}, say("install-about"))];
  return mayInstall() && h("section", {}, about, installKey(draw));
}

/** @param {() => void} draw */
const installKey = (draw) => button(say("install-add"), () => install().then(draw));
