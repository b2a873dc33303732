// Between the cloth and the hand: what is going on, and the buttons for it.

import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { rankOf, written } from "../../ui/cards.js";
import { button, nameOf } from "../../ui/widgets.js";
import { gestureKeys } from "../talk.js";
import { madeForYou, othersLately, tell, tellTrick } from "./telling.js";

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
  if (event && frame.pile !== null) return tell(view, event);
  if (event && event.verb !== "begin" && event.taker !== undefined) return tellTrick(view, event);
  const others = toMove.filter((seat) => seat !== view.seat);
  const names = others.map((seat) => nameOf(view.seats[seat])).join(", ");
  return names && say("waiting-for", { names });
}

/** @param {Scene} scene */
function notes({ view, frame, isLive }) {
  const { board, turn } = view;
  const all = [madeForYou(view, frame)];
  if (!isLive || !board) return all.filter(Boolean);
  if (board.received.length) {
    all.push(say("hearts-received", { voice: "you", cards: written(board.received) }));
  }
  if (board.pile !== null) all.push(...othersLately(view));
  if (board.pile && !board.needs && view.legal.length) all.push(say("vandtia-anything"));
  if (turn?.queued) {
    const card = turn.queued.length === 2 ? written([turn.queued]) : "";
    all.push(say(`${view.game}-queued`, { card }));
  } else if (turn?.may_queue.some((choice) => choice.length === 2)) all.push(say("hearts-queue"));
  return [...all, ...view.notes, ...(turn?.notes ?? [])].filter(Boolean);
}

/** @param {Scene} scene */
function moveKeys({ view, choosing, isLive }) {
  if (!isLive) return [];
  const { moves, counts, chosenMove } = choosing;
  if (choosing.size) {
    const label = say(moves[0].verb === "up" ? "vandtia-ready" : "hearts-pass");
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
  const ahead = (view.turn?.may_queue ?? []).filter((choice) => choice.length > 2);
  return [
    ...bare.map((move) =>
      button(
        say(`${view.game}-${move.verb}`),
        () => choosing.play(move),
        byVerb.size > bare.length ? "" : "primary",
      ),
    ),
    ...ahead.map((choice) => {
      const isOn = view.turn?.queued === choice;
      return button(say("vandtia-queue"), () => choosing.queue(isOn ? null : choice), "long", {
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
