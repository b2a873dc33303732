// What is written on the cloth: each seat's name, score, ring and talk, and the pile's counts.

import { h } from "../../base/dom.js";
import { duration, say } from "../../base/words.js";
import { HEIGHT } from "../../ui/cards.js";
import { nameOf } from "../../ui/widgets.js";

/** @import { Box } from "./layout.js" */
/** @import { Scene } from "./spread.js" */
/** @import { Table } from "../table-state.js" */

const GESTURE_SECONDS = 5;
const SECONDS_A_LETTER = 0.08;

/** @param {Box} box */
function placed({ x, y, width, height }) {
  return `left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px`;
}

/**
 * @param {Scene} scene
 * @param {Table} table
 * @param {number} number
 */
export function plate({ view, frame, layout }, table, number) {
  const [seat, place, box] = [view.seats[number], frame.places[number], layout.plates[number]];
  const isToMove = frame.toMove.includes(number);
  const left = isToMove && seat.deadline !== null ? table.secondsUntil(seat.deadline) : null;
  const share = left === null ? 1 : Math.max(0, Math.min(1, left / view.turn_seconds));
  const hasCards = place.held + place.up.length + place.down.length > 0;
  const figures = layout.hasPile
    ? [hasCards ? say("vandtia-in-hand", { count: place.held }) : say("page-out")]
    : [`${frame.scores[number]}`, place.points > 0 && h("em", {}, ` +${place.points}`)];
  const state = (seat.away && say("page-away")) || (seat.absent && say("page-absent"));
  const backs = Array.from({ length: layout.hasPile ? 0 : place.held }, () => h("i"));
  return h(
    `li.plate.${isToMove ? "to-move" : ""}.${share < 0.25 ? "late" : ""}`,
    { style: `${placed(box)};--left:${share}`, "aria-current": isToMove },
    h("b", {}, nameOf(seat)),
    h("span", {}, h("span.unseen", {}, layout.hasPile ? "" : say("page-score")), figures),
    state && h("span.state", {}, state),
    left !== null && h("span.state.time", {}, duration(left)),
    box.side !== "bottom" && h("span.backs", {}, backs),
  );
}

/**
 * @param {Scene} scene
 * @param {Table} table
 * @param {number} seat
 */
export function bubble({ view, layout }, table, seat) {
  const said = view.talk.filter((each) => each.seat === seat).at(-1);
  const lasts = GESTURE_SECONDS + (said?.text.length ?? 0) * SECONDS_A_LETTER;
  if (!said || table.secondsUntil(said.at + lasts) < 0) return null;
  const [look, box] = [[...said.text].length < 3 ? "sign" : "", layout.bubble(seat)];
  const hidesName = box === layout.plates[seat];
  return h(
    `p.bubble.${look}.${hidesName ? "over" : ""}`,
    { style: placed(box), "aria-hidden": true },
    h("span", {}, hidesName && !look && h("b", {}, `${said.name}: `), said.text),
  );
}

/** @param {Scene} scene */
export function counts({ frame, layout }) {
  if (frame.pile === null) return [];
  const [first, last] = [layout.onPile(0), layout.onPile(Math.max(0, frame.centre.length - 1))];
  const y = first.y + (first.width * HEIGHT) / 2 + 11;
  /** @type {(x: number, name: string, count: number) => HTMLElement} */
  const label = (x, name, count) =>
    h("p.count", { style: placed({ x, y, width: 120, height: 16 }) }, `${name} ${count}`);
  return [
    h("div.outline", { style: placed({ ...first, height: first.width * HEIGHT }) }),
    frame.stock > 0 && label(layout.stock.x - 6, say("vandtia-stock"), frame.stock),
    frame.pile > 0 && label((first.x + last.x) / 2 + 6, say("vandtia-pile"), frame.pile),
  ];
}
