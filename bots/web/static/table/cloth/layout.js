// Where everything lies, in pixels from the top left of the room.

import { HEIGHT } from "../../ui/cards.js";
import { holding, INDEX, widestCard } from "./holding.js";
import { BETWEEN, seating, trickPoints, WORDS } from "./seating.js";

/** @import { Box, Spot, Wishes } from "./seating.js" */

export const TOP_OF_THE_PILE = 4;
const EDGE = 6;
const WIDEST = 1.9; // the table, in its heights
const ASKEW = [-2, -3, 2, 3, -1, 2]; // degrees, as cards fall

/** @param {Box} box */
export function placed({ left, top, width, height }) {
  return `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}

/** @param {Spot} spot */
export function boxOf({ x, y, width }, height = width * HEIGHT) {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

export class Layout {
  #centre;

  /**
   * @param {Box} cloth
   * @param {Box} hand
   * @param {Wishes} wishes
   * @param {number} nearest the seat at the bottom
   */
  constructor(cloth, hand, wishes, nearest) {
    const edge = Math.max(EDGE, (Math.min(cloth.width, cloth.height) - 400) / 8);
    const height = cloth.height - 2 * edge;
    const width = Math.min(cloth.width - 2 * edge, Math.max(height, 260) * WIDEST);
    const area = {
      left: cloth.left + (cloth.width - width) / 2,
      top: cloth.top + edge,
      width,
      height,
    };
    const { places, ...rest } = (this.seating = seating(area, wishes));
    const count = places.length;
    /** @type {<T>(clockwise: T[]) => T[]} */
    const bySeat = (clockwise) =>
      clockwise.map((_, seat) => clockwise[(seat - nearest + count) % count]);
    this.#centre = cloth.left + cloth.width / 2;
    this.wishes = wishes;
    this.middle = rest.middle;
    this.places = bySeat(places);
    this.trick = bySeat(trickPoints(places, this.middle.width));
    this.hand = { ...hand, left: hand.left + 1.5 * EDGE, width: hand.width - 3 * EDGE };
    // Every card is drawn at this size, and scaled down.
    this.largest = Math.ceil(Math.max(this.middle.width, widestCard(this.hand)));
  }

  /** @param {string[]} groups */
  holding(groups) {
    return holding(this.hand, groups, this.#centre);
  }

  /**
   * One of the three cards that lie before a seat.
   * @param {number} seat
   * @param {number} slot
   * @returns {Spot}
   */
  before(seat, slot) {
    const [{ before, align }, width] = [this.places[seat], this.seating.small];
    const step = width * 1.07;
    const x =
      before.left +
      { start: 1.5 * step, center: before.width / 2, end: before.width - 1.5 * step }[align];
    return {
      x: x + (slot - 1) * step,
      y: before.top + before.height - (width * HEIGHT) / 2,
      width,
    };
  }

  /**
   * @param {number} seat
   * @returns {Spot}
   */
  inTrick(seat) {
    const [{ x, y, width }, [across, down]] = [this.middle, this.trick[seat]];
    return { x: x + across, y: y + down, width, turn: ASKEW[seat] };
  }

  /**
   * One of the cards that are being chosen.
   * @param {number} place
   * @param {number} count
   * @returns {Spot}
   */
  inTray(place, count) {
    const { x, y, width } = this.middle;
    const below = this.wishes.middle === "pile" ? width * 0.22 : 0;
    return { x: x + (place - (count - 1) / 2) * (width + BETWEEN), y: y + below, width };
  }

  /**
   * @param {number} place among those of the pile that show
   * @returns {Spot}
   */
  onPile(place) {
    const { x, y, width } = this.middle;
    return { x: x + width * (0.02 + place * INDEX.across), y, width };
  }

  /** @returns {Spot} */
  get stock() {
    const { x, y, width } = this.middle;
    return this.wishes.middle === "pile" ? { x: x - width * 1.14, y, width } : this.middle;
  }

  /** The room for a headline. */
  get words() {
    const { width } = this.middle;
    return boxOf({ ...this.middle, width: width * WORDS.across }, width * WORDS.down);
  }

  /**
   * One of the cards that are shown off in that room, in two rows.
   * @param {number} place
   * @param {number} count
   * @returns {Spot}
   */
  laidOut(place, count) {
    const [box, each] = [this.words, Math.ceil(count / 2)];
    const width = box.height / (HEIGHT + INDEX.down);
    const step = (box.width - width) / (each - 1);
    // If one row is shorter it is the upper, and lies in the middle.
    const row = +(place >= count - each);
    const along = row ? place - (count - each) : place + (count % 2) / 2;
    const x = box.left + width / 2 + along * step;
    return { x, y: box.top + width * (HEIGHT / 2 + row * INDEX.down), width };
  }
}
