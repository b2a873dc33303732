// What each visit does about notifications, wherever it lands.

import { say } from "../base/words.js";
import { token } from "../club/api.js";
import { closeRead, recount } from "../club/badge.js";
import { dismissLapse, hasLapsed, isPushKnown, pushStanding, setRight } from "../club/push.js";
import { askForTap } from "../club/taps.js";
import { mayOfferPush, pushSheet } from "../signin/push.js";
import { closeSheet, isSheetOpen } from "../ui/sheet.js";
import { attempt, button } from "../ui/widgets.js";

let hasArrived = false;
let isLapseSeen = false;

/** For each page, once it is known whose it is. */
export function attendToNotifications() {
  if (!hasArrived || !isPushKnown() || !token()) visit();
  else closeRead();
  hasArrived = true;
  askForTap();
}

function visit() {
  setRight();
  closeRead();
  recount();
}

/** After any sheet that is in the way, and again if another takes its place unread. */
function tellOfLapse() {
  if (!hasLapsed()) isLapseSeen = false;
  if (!hasLapsed() || isLapseSeen || isSheetOpen() || document.hidden) return;
  const where = mayOfferPush() ? "here" : pushStanding() === "on" ? "other" : "browser";
  const dismiss = () => {
    closeSheet();
    attempt(dismissLapse);
  };
  const key = button(say(where === "here" ? "page-never-mind" : "page-understood"), dismiss);
  pushSheet(say("page-push-lapsed"), say("page-push-lapsed-about", { where }), key);
  const sheet = document.getElementById("sheet-title");
  const seen = () => (isLapseSeen ||= !!sheet?.isConnected);
  for (const kind of ["click", "keydown", "popstate"]) {
    addEventListener(kind, seen, { once: true, capture: true });
  }
}

for (const kind of ["push-changed", "moved"]) addEventListener(kind, () => setTimeout(tellOfLapse));

// An installed page is seldom loaded: a visit only brings it back into sight.
document.addEventListener("visibilitychange", () => hasArrived && !document.hidden && visit());
