// What docks beside the cloth on a wide screen: the score sheet, the last trick and talk.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { lines } from "../ui/widgets.js";
import { lastTrick, whoTook } from "./cloth/writing.js";
import { scoreSheet } from "./scores.js";
import { conversation } from "./talk.js";

/** @import { Play } from "./play/play.js" */
/** @import { Table } from "./table-state.js" */

/**
 * @param {Table} table
 * @param {Play} play
 */
export function rail(table, { frame, told }) {
  const [{ view }, { last }] = [table, frame];
  // The cloth may still be playing out a deal whose result has come.
  const results = view.results.slice(0, view.deal - 1);
  const sheet = scoreSheet({ ...view, results, scores: frame.scores }, true);
  const mayTalk = table.may("gesture");
  return [
    h(
      "div.leaf",
      { key: "rail", tabindex: 0 },
      h("h2", {}, say("page-score-sheet")),
      sheet,
      last && h("h2", {}, say("page-last-trick")),
      last && lastTrick(view, last),
      last && h("p.small", {}, whoTook(view, last).text),
      !(last && mayTalk) && told.length > 0 && h("h2", {}, say("page-how-it-ended")),
      !(last && mayTalk) && lines([...told].reverse().slice(0, mayTalk ? 3 : Infinity), "small"),
    ),
    dockedTalk(table),
  ];
}

/**
 * It stays where it is when a deal ends, since someone may be typing in it.
 * @param {Table} table
 */
export function dockedTalk(table) {
  const title = h("h2", {}, say("page-talk"));
  return table.maySpeak && h("div.talk", { key: "talk" }, title, conversation(table));
}
