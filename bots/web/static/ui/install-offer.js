// The ways to put the page on the home screen: one offer, and a place in the settings.

import { h } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { hasPrompt, install, isApple, mayInstall } from "../club/install.js";
import { button } from "./widgets.js";

// Where this page has shown it, until it is answered or the page is left.
let shownAt = "";
addEventListener("route", () => (shownAt = ""));

// It lies under a game's results, so it counts as made only once it has come into sight.
const sight = new IntersectionObserver(
  (entries) => {
    const seen = entries.find((entry) => entry.intersectionRatio >= 0.5);
    if (!seen || recall("install-offered")) return;
    shownAt = seen.target.getAttribute("data-place") ?? "";
    remember("install-offered", "done");
  },
  { threshold: 0.5 },
);

/**
 * Under a finished game, or at Home after one.
 * @param {"results" | "home"} place
 * @param {() => void} draw
 */
export function installOffer(place, draw) {
  if (place === "results" && !recall("has-played")) remember("has-played", "yes");
  if (!recall("has-played") || !mayInstall() || !(hasPrompt() || isApple())) return null;
  if (recall("install-offered") && shownAt !== place) return null;
  const decline = () => {
    shownAt = "";
    remember("install-offered", "done");
    draw();
  };
  const offer = h(
    "div.stack.side.install-offer",
    { key: "install", "data-place": place },
    h("span", {}, say("install-offer")),
    h("div.keys", {}, installKey(draw), button(say("install-decline"), decline)),
  );
  // Only the first that is drawn gets onto the page, and later ones bring it up to date.
  queueMicrotask(() => offer.isConnected && sight.observe(offer));
  return offer;
}

/** @param {() => void} draw */
export function installSection(draw) {
  const about = [h("h2", {}, say("install-title")), h("p.small", {}, say("install-about"))];
  return mayInstall() && h("section", {}, about, installKey(draw));
}

/** @param {() => void} draw */
const installKey = (draw) => button(say("install-add"), () => install().then(draw));
