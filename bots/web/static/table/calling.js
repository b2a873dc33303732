// When your turn comes: the tab's title and a soft sound, or a reminder elsewhere.

import { h, patch } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { app } from "../club/app.js";
import { hasLapsed, isPushKnown } from "../club/push.js";
import { watch } from "../club/socket.js";
import { remindKey, remindSheet } from "../signin/keys.js";
import { mayOfferPush } from "../signin/push.js";
import { callFromSheet, openSheet } from "../ui/sheet.js";
import { link, setTitle } from "../ui/widgets.js";
import { sound, tick } from "./sound.js";

/** @import { Table } from "./table-state.js" */
/** @import { View } from "../club/wire.js" */

const OFFERS_KEPT = 50;

let lastTurn = "";

/**
 * @param {View} view
 * @param {boolean} isAtRest whether the cloth has caught up with it
 */
export function announceTurn(view, isAtRest) {
  const isMine = !!view.turn?.is_needed && isAtRest;
  const wanted = isMine ? `● ${say("your-turn")}` : view.title;
  if (!document.title.startsWith(wanted)) setTitle(wanted);
  callFromSheet(isMine ? say("page-called-back") : "");
  const turn = `${view.code} ${view.decision}`;
  if (!isMine || turn === lastTurn) return;
  lastTurn = turn;
  sound("turn");
  tick();
}

/**
 * A table goes on while its player reads a review or the rules. Returns the line that calls them.
 * @param {string} code
 * @param {AbortSignal} signal
 */
export function withinEarshot(code, signal) {
  const line = h("p.earshot", { role: "status" });
  /** @param {View} view */
  function hear(view) {
    const hasClock = !!view.seats[view.seat ?? -1]?.deadline;
    const isCalled = view.pace === "live" && !!view.turn?.is_needed && hasClock;
    if (isCalled || line.childElementCount) announceTurn(view, true);
    callFromSheet("");
    const isDealt = view.gathering && view.onward;
    const [to, why] = isDealt ? [view.onward, "page-dealt-again"] : [view.code, "page-called-back"];
    patch(line, (isCalled || isDealt) && link(`t/${to}`, say(why), "key.gold"));
  }
  watch({ code: () => code, view: hear, connection() {}, refused() {}, isAway: true }, signal);
  return line;
}

/**
 * Once for a table. A lobby has the offer on its face, but a full one starts at once.
 * @param {Table} table
 */
export function offerReminders({ view, lacksCalls }) {
  const offered = recall("offered").split(" ");
  const key = `${view.code}${view.seat}`;
  if (!lacksCalls || offered.includes(key) || (view.lobby && !app.name)) return;
  if (!isPushKnown()) return;
  remember("offered", [key, ...offered].slice(0, OFFERS_KEPT).join(" "));
  if (app.name) app.askToWrite();
  else if (hasLapsed())
    return; // which has a sheet of its own
  else if (mayOfferPush()) remindSheet(view.title, say("page-push-uncalled"));
  else if (remindKey()) {
    openSheet(view.title, () => [h("p", {}, say("page-cannot-call")), remindKey()]);
  }
}
