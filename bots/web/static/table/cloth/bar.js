// Between the cloth and the hand: what is going on, and the buttons for it.

import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { rankOf } from "../../ui/cards.js";
import { button, nameOf } from "../../ui/widgets.js";
import { gestureKeys } from "../talk.js";

/** @import { Scene } from "./spread.js" */
/** @import { Table } from "../table-state.js" */

const QUICK_GESTURES = 3;

/**
 * @param {Scene} scene
 * @param {Table} table
 * @param {boolean} isAMoment
 */
export function bar(scene, table, isAMoment) {
  const keys = [...moveKeys(scene), ...tableKeys(table)].filter(Boolean);
  const quick = isAMoment && !keys.length && table.may("gesture");
  const text = h(
    "div.text",
    { tabindex: 0 },
    h("p.ask", {}, headline(scene, table)),
    notes(scene).map((note) => h("p", {}, note)),
  );
  return [text, h("div.keys", {}, quick ? gestureKeys(table).slice(0, QUICK_GESTURES) : keys)];
}

/**
 * @param {Scene} scene
 * @param {Table} table
 */
function headline({ view, frame, isLive }, table) {
  if (table.may("back")) return say("standing-away", { timed_out: view.timed_out });
  if (isLive && view.turn?.ask) return view.turn.ask;
  const { event, toMove } = frame;
  // A card in a trick lies before its player, and speaks for itself.
  const isInTrick = frame.shifts.some(({ target }) => frame.zones[target].kind === "trick");
  const told = event && (event.outcome || (!isInTrick && event.told));
  if (told) return told;
  const others = toMove.filter((seat) => seat !== view.seat);
  const names = others.map((seat) => nameOf(view.seats[seat])).join(", ");
  return names && say("waiting-for", { names });
}

/** @param {Scene} scene */
function notes({ view, frame, isLive }) {
  const { board, turn } = view;
  const made = (board?.made_for_you ?? []).filter(([number]) => number < frame.moves);
  const all = made.length ? [`${say("for-you")}: ${made.map(([, text]) => text).join(", ")}`] : [];
  return isLive && board ? [...all, ...board.remarks, ...view.notes, ...(turn?.notes ?? [])] : all;
}

/** @param {Scene} scene */
function moveKeys({ view, choosing, isLive }) {
  if (!isLive || !view.turn) return [];
  const { labels, habits, queued } = view.turn;
  const { moves, counts, chosenMove } = choosing;
  if (choosing.size) {
    const label = labels[moves[0].verb];
    const confirm = () => chosenMove && choosing.play(chosenMove);
    return [button(label, confirm, "primary", { "aria-disabled": !chosenMove })];
  }
  if (counts.length > 1) {
    return counts.map((move) => {
      const label = `${rankOf(move.cards[0])} ×${move.cards.length}`;
      return button(label, () => choosing.play(move), move === chosenMove ? "primary" : "");
    });
  }
  const byVerb = new Map([...moves].reverse().map((move) => [move.verb, move]));
  const bare = [...byVerb.values()].filter(({ cards }) => !cards.length).reverse();
  return [
    ...bare.map((move) =>
      button(
        labels[move.verb],
        () => choosing.play(move),
        byVerb.size > bare.length ? "" : "primary",
      ),
    ),
    ...Object.entries(habits).map(([choice, label]) => {
      const isOn = queued === choice;
      return button(label, () => choosing.queue(isOn ? null : choice), "long", {
        "aria-pressed": isOn,
      });
    }),
  ];
}

/** @param {Table} table */
function tableKeys(table) {
  return [
    table.may("back") && button(say("im-back"), () => table.ask("away", { on: false }), "primary"),
    table.may("join") && button(say("join"), () => table.ask("join"), "primary"),
    table.may("end-tea") &&
      !table.view.legal.length &&
      button(say("tea-end"), () => table.ask("tea", { on: false }), "long"),
  ];
}
