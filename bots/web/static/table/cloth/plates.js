// What is written on the cloth: each seat's name, score, ring and talk, and the pile's counts.

import { h } from "../../base/dom.js";
import { duration, say } from "../../base/words.js";
import { HEIGHT } from "../../ui/cards.js";
import { nameOf } from "../../ui/widgets.js";
import { TOP_OF_THE_PILE } from "./spread.js";
import { hasKind, zoneOf } from "./zones.js";

/** @import { Box } from "./layout.js" */
/** @import { Scene } from "./spread.js" */
/** @import { Table } from "../table-state.js" */

const RING_STEPS = 100;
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
  const [seat, box, { zones }] = [view.seats[number], layout.plates[number], frame];
  const [held, { points }] = [zoneOf(zones, "hand", number).size, zoneOf(zones, "taken", number)];
  const isScored = hasKind(zones, "taken");
  const isToMove = frame.toMove.includes(number);
  const left =
    isToMove && seat.deadline !== null
      ? table.secondsUntil(seat.deadline, view.turn_seconds / RING_STEPS)
      : null;
  const share = left === null ? 1 : Math.max(0, Math.min(1, left / view.turn_seconds));
  const hasCards = Object.values(zones).some((zone) => zone.seat === number && zone.size);
  const figures = isScored
    ? [`${frame.scores[number]}`, points > 0 && h("em", {}, ` +${points}`)]
    : [hasCards ? say("in-hand", { count: held }) : say("page-out")];
  const state = (seat.away && say("page-away")) || (seat.absent && say("page-absent"));
  const backs = Array.from({ length: isScored ? held : 0 }, () => h("i"));
  return h(
    `li.plate.${isToMove ? "to-move" : ""}.${share < 0.25 ? "late" : ""}`,
    { style: `${placed(box)};--left:${share}`, "aria-current": isToMove },
    h("b", {}, nameOf(seat)),
    h("span", {}, h("span.unseen", {}, isScored && say("page-score")), figures),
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
  if (!said || !table.isBefore(said.at + lasts)) return null;
  const [look, box] = [[...said.text].length < 3 ? "sign" : "", layout.bubble(seat)];
  const hidesName = box === layout.plates[seat];
  return h(
    `p.bubble.${look}.${hidesName ? "over" : ""}`,
    { style: placed(box), "aria-hidden": true },
    h("span", {}, hidesName && !look && h("b", {}, `${said.name}: `), said.text),
  );
}

/** @param {Scene} scene */
export function counts({ frame: { zones }, layout }) {
  const [stock, pile] = [zoneOf(zones, "stock").size, zoneOf(zones, "pile").size];
  const shown = Math.min(Math.max(1, pile), TOP_OF_THE_PILE);
  const [first, last] = [layout.onPile(0), layout.onPile(shown - 1)];
  const above = layout.hasPile ? first : layout.stock;
  const y = above.y + (above.width * HEIGHT) / 2 + 11;
  /** @type {(x: number, name: string, count: number) => HTMLElement} */
  const label = (x, name, count) =>
    h("p.count", { style: placed({ x, y, width: 120, height: 16 }) }, `${name} ${count}`);
  return [
    layout.hasPile &&
      h("div.outline", { style: placed({ ...first, height: first.width * HEIGHT }) }),
    stock > 0 && label(layout.stock.x - (layout.hasPile ? 6 : 0), say("cards-stock"), stock),
    pile > 0 && label((first.x + last.x) / 2 + 6, say("cards-pile"), pile),
  ];
}
