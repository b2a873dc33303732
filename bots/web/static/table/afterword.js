// Warm words after a game.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { closeSheet, openSheet, redrawSheet } from "../ui/sheet.js";
import { button, choiceOf, once } from "../ui/widgets.js";
import { lineForm, speech } from "./talk.js";

/** @import { Table } from "./table-state.js" */

const WARM_PHRASES = ["thanks", "fine-play", "good-company", "again-soon", "likewise"];

/** @param {Table} table */
export function warmWords(table) {
  const { view } = table;
  if (!table.may("words") && !view.words.length) return null;
  const hasSpoken = view.words.some((word) => word.seat === view.seat);
  const thank = () => once(() => table.ask("words", { phrase: WARM_PHRASES[0] }));
  return h(
    "div.stack",
    {},
    h("h2.unseen", {}, say("to-afterword")),
    table.may("words") &&
      h(
        "div.keys",
        {},
        !hasSpoken && button(say("thank-everyone"), thank),
        button(say("warm-word"), () => wordSheet(table)),
      ),
    h("div", { role: "log" }, view.words.map((word, key) => speech(view, word, key)).reverse()),
  );
}

/**
 * @param {Table} table
 * @param {number | null} [seat] null for everyone
 */
export function wordSheet(table, seat = null) {
  /** @param {object} word */
  const send = async (word) => {
    const isSaid = await table.ask("words", { seat, ...word });
    if (isSaid) closeSheet();
    return isSaid;
  };
  /** @type {[number | null, string][]} */
  const hearers = [[null, say("everyone")]];
  for (const other of table.company) hearers.push([other, table.view.seats[other].name]);
  openSheet(say("warm-word"), () => [
    hearers.length > 2 &&
      choiceOf(say("word-whom"), hearers, seat, (chosen) => {
        seat = chosen;
        redrawSheet();
      }),
    h(
      "div.keys.pairs",
      {},
      ...WARM_PHRASES.map((phrase) => button(say(`phrase-${phrase}`), () => send({ phrase }))),
    ),
    table.may("talk") && lineForm(table.view.code, say("page-own-words"), (line) => send({ line })),
  ]);
}
