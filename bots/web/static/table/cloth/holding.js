// How a hand is held: in as few rows as leave each card a finger's width, and slightly fanned.

import { HEIGHT } from "../../ui/cards.js";
import { between } from "./seating.js";

/** @import { Box, Spot } from "./seating.js" */

/** @typedef {{spots: Spot[], raise: number}} Holding `raise` is how far a card has room to rise */

const FINGER = 42;
const SUIT_GAP = 6;
const FEWEST_PIXELS = 56; // across a card, if that is what a finger's width costs
// The shares of a card's width that its index needs, across and down.
export const INDEX = { across: 0.37, down: 0.62 };
const FAN = { degrees: 3, drop: 5 };

/** @param {Box} box */
export const widestCard = ({ width, height }) => Math.min(116, width / 3.7, (height - 26) / HEIGHT);

/**
 * @param {Box} box
 * @param {string[]} groups for each card, what parts it from its neighbours if it differs
 * @param {number} centre where its middle should be, if there is room
 * @returns {Holding}
 */
export function holding(box, groups, centre) {
  const ways = [1, 2, 3, 4].flatMap((count) =>
    splits(groups, count).map((rows, clean) => way(box, rows, clean)),
  );
  const { rows, width, raise, down, gap } = ways.reduce((a, b) => (b.worth > a.worth ? b : a));
  const height = raise + (rows.length - 1) * down + width * HEIGHT + FAN.drop;
  const first = box.top + (box.height - height) / 2 + raise + (width * HEIGHT) / 2;
  const most = Math.max(FINGER, width * (rows[0].length > 4 ? 0.68 : 1.04));
  const step = Math.min(most, ...rows.map((row) => stepOf(box, row, width, gap)));
  /** @param {string[]} row */
  const spanOf = (row) => (row.length - 1) * step + gapsIn(row) * gap;
  const middle = Math.max(centre, box.left + (Math.max(...rows.map(spanOf)) + width) / 2);
  const spots = rows.flatMap((row, number) => {
    const span = spanOf(row);
    return row.map((_, place) => {
      const along = place * step + gapsIn(row.slice(0, place + 1)) * gap - span / 2;
      const out = rows.length > 2 ? 0 : (2 * along) / Math.max(span, 3 * width);
      const y = first + number * down + FAN.drop * out * out;
      return { x: middle + along, y, width, turn: FAN.degrees * out };
    });
  });
  return { spots, raise };
}

/**
 * @param {Box} box
 * @param {string[][]} rows
 * @param {number} clean 1 if no suit is broken between them
 */
function way(box, rows, clean) {
  const raise = rows.length > 2 ? 7 : between(12, box.height * 0.09, 20);
  const room = box.height - FAN.drop - rows.length * raise;
  const tall = Math.min(widestCard(box), room / (HEIGHT + (rows.length - 1) * INDEX.down));
  /** @param {string[]} row */
  const spare = (row) => box.width - gapsIn(row) * SUIT_GAP - (row.length - 1) * FINGER;
  const easy = Math.min(tall, ...rows.map(spare));
  const longest = Math.max(...rows.map((row) => row.length));
  const isEasy = easy >= Math.min(FEWEST_PIXELS, widestCard(box)) - 4;
  const width = isEasy ? easy : Math.min(tall, box.width / (1 + (longest - 1) * INDEX.across));
  const down = raise + width * INDEX.down;
  const strip = Math.min((box.width - width) / (longest - 1), width * INDEX.down);
  const worth = isEasy ? 1000 + width + 6 * clean : width + strip;
  return { rows, width, raise, down, gap: isEasy ? SUIT_GAP : 0, worth };
}

/**
 * Evenly, and for two rows also between suits, if that leaves the front one a little longer.
 * @param {string[]} groups
 * @param {number} count
 */
function splits(groups, count) {
  /** @param {number} row */
  const start = (row) => Math.floor((row * groups.length) / count);
  const even = Array.from({ length: count }, (_, row) => groups.slice(start(row), start(row + 1)));
  const cut = [start(1), start(1) - 1].find((at) => at > 0 && groups[at] !== groups[at - 1]);
  return count === 2 && cut ? [even, [groups.slice(0, cut), groups.slice(cut)]] : [even];
}

/** @param {string[]} row */
const gapsIn = (row) => Math.max(0, new Set(row).size - 1);

/** @type {(box: Box, row: string[], width: number, gap: number) => number} */
const stepOf = (box, row, width, gap) =>
  (box.width - width - gapsIn(row) * gap) / Math.max(1, row.length - 1);
