// What each visit does about notifications, wherever it lands.

import { say } from "../base/words.js";
import { token } from "../club/api.js";
import { closeRead, recount } from "../club/badge.js";
import { dismissLapse, hasLapsed, isPushKnown, pushStanding, setRight } from "../club/push.js";
import { address } from "../club/routes.js";
import { askForTap } from "../club/taps.js";
import { mayOfferPush, pushSheet } from "../signin/push.js";
import { closeSheet, isSheetOpen } from "../ui/sheet.js";
import { attempt, button } from "../ui/widgets.js";

let hasArrived = false;
let isLapseSeen = false;
/** @type {Element | null} the title of its sheet, until that has gone */
let lapseSheet = null;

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
  if (lapseSheet && !(lapseSheet.isConnected && isSheetOpen())) {
    [isLapseSeen, lapseSheet] = [!isSheetOpen(), null];
  }
  if (!hasLapsed()) isLapseSeen = false;
  if (!hasLapsed() || isLapseSeen || isSheetOpen() || document.hidden) return;
  if (address() === "install") return; // where the sheet itself may have led
  const where = mayOfferPush() ? "here" : pushStanding() === "on" ? "other" : "browser";
  const dismiss = () => {
    closeSheet();
    attempt(dismissLapse);
  };
  const key = button(say(where === "here" ? "page-never-mind" : "page-understood"), dismiss);
  pushSheet(say("page-push-lapsed"), say("page-push-lapsed-about", { where }), key);
  lapseSheet = document.getElementById("sheet-title");
}

for (const kind of ["push-changed", "moved", "close"]) {
  addEventListener(kind, () => setTimeout(tellOfLapse), { capture: true });
}
// It was the page that closed the sheet, and not its reader.
addEventListener("route", () => (lapseSheet = null));

// An installed page is seldom loaded: a visit only brings it back into sight.
document.addEventListener("visibilitychange", () => hasArrived && !document.hidden && visit());
