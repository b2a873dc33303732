// Offering notifications, and saying what stands in their way.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { Refusal } from "../club/api.js";
import { mayNotify } from "../club/badge.js";
import { isApple, isInstalled, showInstallSteps } from "../club/install.js";
import { askPermission, pushStanding, switchOff, switchOn } from "../club/push.js";
import { closeSheet, openSheet, redrawSheet } from "../ui/sheet.js";
import { attempt, button, toast, toggle } from "../ui/widgets.js";

/** @import { Child } from "../base/dom.js" */

// How the last press is going, or why it came to nothing.
let [progress, isSubscribing] = ["", false];
/** @type {Element | null} the title of the sheet that offers them */
let offer = null;

export const mayOfferPush = () => !["none", "on"].includes(pushStanding());

/**
 * @param {string} title
 * @param {string} about
 * @param {Child[]} otherwise quiet keys, for whoever will not or cannot
 */
export function pushSheet(title, about, ...otherwise) {
  if (!isSubscribing) progress = "";
  const wasOn = pushStanding() === "on";
  openSheet(title, () => [
    h("p", {}, about),
    obstacle(),
    mayOfferPush() && mainKey(),
    otherwise.some(Boolean) && h("div.keys.quiet", {}, otherwise),
  ]);
  offer = wasOn ? null : document.getElementById("sheet-title");
}

/** @param {boolean} hasChat which calls them first */
export function pushSwitch(hasChat) {
  const standing = pushStanding();
  if (standing === "none") return null;
  const flip = {
    on: () => attempt(switchOff),
    install: showInstallSteps,
    off: press,
    denied: press,
  };
  return h(
    "section",
    {},
    toggle(say("page-push"), standing === "on", flip[standing]),
    h("p.small", {}, say(hasChat ? "page-push-after-chat" : "page-push-carries")),
    obstacle(),
  );
}

function mainKey() {
  const standing = pushStanding();
  if (standing === "install") return button(say("page-push-how"), showInstallSteps, "primary");
  const label = say(standing === "denied" ? "page-push-allowed" : "page-push-enable");
  return button(label, press, "primary", { "aria-disabled": isSubscribing });
}

function obstacle() {
  const standing = pushStanding();
  const where = isInstalled() ? (isApple() ? "iphone" : "installed") : "browser";
  const text =
    standing === "install"
      ? say("page-push-install")
      : standing === "denied"
        ? say("page-push-denied", { where })
        : standing === "off" && progress;
  return h("div.push-obstacle", { role: "status" }, text && h("p.note", {}, text));
}

async function press() {
  if (isSubscribing) return;
  const wasDenied = pushStanding() === "denied";
  // Chrome may show its question as a small sign, and wait for as long as nobody notices that.
  if (!mayNotify()) report(say("page-push-asking"));
  if (!(await askPermission())) {
    report(say("page-push-unanswered"));
    if (wasDenied) toast(say("page-push-still-denied"));
    return;
  }
  if (isSubscribing) return; // two presses had one answer
  isSubscribing = true;
  report(say("page-push-working"));
  let why = "";
  try {
    await switchOn();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    why = error.message;
  } finally {
    isSubscribing = false;
    report(why);
  }
}

/** @param {string} text */
function report(text) {
  progress = text;
  dispatchEvent(new Event("push-changed"));
}

// Not only after a press: they may come back from allowing them in the phone's settings.
addEventListener("push-changed", () => {
  if (!offer?.isConnected || pushStanding() !== "on") return redrawSheet();
  closeSheet();
  toast(say("page-push-is-on"));
});
addEventListener("route", () => isSubscribing || (progress = ""));
