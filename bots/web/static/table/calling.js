// When your turn comes: the tab's title and a soft sound, or a reminder elsewhere.

import { h, patch } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { app } from "../club/app.js";
import { watch } from "../club/socket.js";
import { remindKey } from "../signin/keys.js";
import { openSheet } from "../ui/sheet.js";
import { link, setTitle } from "../ui/widgets.js";

/** @import { Table } from "./table-state.js" */
/** @import { View } from "../club/wire.js" */

const OFFERS_KEPT = 50;

/** @type {AudioContext | undefined} */
let audio;
let lastTurn = "";

/**
 * @param {View} view
 * @param {boolean} isAtRest whether the cloth has caught up with it
 */
export function announceTurn(view, isAtRest) {
  const isMine = !!view.turn?.is_needed && isAtRest;
  const wanted = isMine ? `● ${say("your-turn")}` : view.title;
  if (!document.title.startsWith(wanted)) setTitle(wanted);
  const turn = `${view.code} ${view.decision}`;
  if (!isMine || turn === lastTurn) return;
  lastTurn = turn;
  if (!recall("silent")) setTimeout(chime); // after the cards are drawn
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
    if (isCalled || line.hasChildNodes()) announceTurn(view, true);
    patch(line, isCalled && link(`t/${view.code}`, say("page-called-back"), "key.primary"));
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
  remember("offered", [key, ...offered].slice(0, OFFERS_KEPT).join(" "));
  if (app.name) app.askToWrite();
  else if (remindKey()) {
    openSheet(view.title, () => [h("p", {}, say("page-cannot-call")), remindKey()]);
  }
}

async function chime() {
  // A browser lets a page sound only once it has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const [context, due] = [(audio ??= new AudioContext()), performance.now()];
  await context.resume();
  if (performance.now() - due > 1000) return;
  [660, 880].forEach((frequency, place) => {
    const start = context.currentTime + place * 0.11;
    const [tone, loudness] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    loudness.gain.setValueAtTime(0.0001, start);
    loudness.gain.exponentialRampToValueAtTime(0.07, start + 0.015);
    loudness.gain.exponentialRampToValueAtTime(0.0001, start + 0.35);
    tone.connect(loudness).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}
