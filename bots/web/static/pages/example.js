// The rules' example, a move at a time. Only one hand is open, so that it fits a small screen.
import { h, patch } from "../base/dom.js";
import { say } from "../base/words.js";
import { cardRow, isTaken, pileAndStock, pointsTaken, sitter, stepKeys } from "./viewer.js";

/** @import { OpenPosition } from "../club/wire.js" */

/**
 * @param {string} title
 * @param {OpenPosition[]} positions
 */
export function example(title, positions) {
  const node = h("section.pictured.example");
  /** @param {number} at */
  const turnTo = (at) => {
    const told = h("p", { role: "status" }, positions[at].told || say("page-review-example"));
    patch(
      node,
      h("div.baize", {}, h("h2", {}, title), table(positions[at], at === 0)),
      stepKeys(at, positions.length - 1, turnTo, told),
    );
  };
  turnTo(0);
  return node;
}

/**
 * @param {OpenPosition} position
 * @param {boolean} isFirst then a trick that still lies there is no part of the example
 */
function table({ names, portraits, zones, to_move }, isFirst) {
  /** @type {(kind: string, seat: number | null) => string[] | undefined} */
  const cardsOf = (kind, seat) =>
    zones.find((zone) => zone.kind === kind && zone.seat === seat)?.cards;
  const seats = names.map((name, seat) => {
    const played = isFirst && isTaken(zones) ? [] : cardsOf("trick", seat);
    return h(
      `div.example-seat.${seat === to_move ? "to-move" : ""}`,
      {},
      sitter(portraits[seat], seat),
      h("p", {}, name, pointsTaken(zones, seat)),
      played && h("div.open-place", {}, cardRow(played, { isSmall: false })),
    );
  });
  const [middle, hand] = [pileAndStock(zones, false), cardsOf("hand", to_move)];
  const holder = to_move !== null && say("page-rules-holds", { name: names[to_move] });
  return [
    h("div.example-seats", {}, seats),
    middle.length > 0 && h("div.open-middle", {}, middle),
    hand && h("div.example-hand", {}, h("p", {}, holder), cardRow(hand, { isSmall: true })),
  ];
}
