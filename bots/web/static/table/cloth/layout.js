// Where everything lies, in pixels from the top left of the felt. Points are centres.

import { HEIGHT } from "../../ui/cards.js";
import { hasKind, zoneOf } from "./zones.js";

/** @import { View } from "../../club/wire.js" */
/** @import { Zones } from "./zones.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, turn?: number}} Spot a card's */
/** @typedef {Point & {width: number, height: number}} Box */
/** @typedef {Box & {side: "bottom" | "left" | "top" | "right"}} Plate */

const EDGE = 4;
const PHONE_CARD = 62;
// The shares of a card's width that its index needs, across and down.
const INDEX = { across: 0.385, down: 0.67 };
/** @type {Record<number, [Plate["side"], number][]>} the others, clockwise, each with its place across */
const SIDES = {
  1: [["top", 0.5]],
  2: [
    ["top", 0.26],
    ["top", 0.74],
  ],
  3: [
    ["left", 0],
    ["top", 0.5],
    ["right", 1],
  ],
  4: [
    ["left", 0],
    ["top", 0.33],
    ["top", 0.67],
    ["right", 1],
  ],
  5: [
    ["left", 0],
    ["top", 0.17],
    ["top", 0.5],
    ["top", 0.83],
    ["right", 1],
  ],
};

/** @type {[Plate["side"], number][]} without cards that lie before it, and with them */
const BOTTOM = [
  ["bottom", 0.5],
  ["bottom", 0],
];

export class Layout {
  /**
   * @param {number} width
   * @param {number} height
   * @param {Zones} zones
   * @param {View} view an onlooker has no seat, and needs no room for a hand
   */
  constructor(width, height, zones, { seat: mySeat, seats }) {
    this.width = width;
    this.card = Math.floor(Math.min(width / 5.8, height / 7.6, 104));
    this.zoom = Math.max(1, Math.min(1.3, this.card / PHONE_CARD));
    const room = Math.min(width, this.card * 12) - 2 * EDGE - this.card;
    const most = Math.floor(room / (this.card * INDEX.across)) + 1;
    const rows = Math.max(1, Math.ceil(zoneOf(zones, "hand", mySeat).size / most));
    const lastRow = rows > 2 ? this.card * 0.8 : this.card * HEIGHT + 2 * EDGE;
    const top = height - (mySeat === null ? 0 : lastRow + (rows - 1) * this.card * INDEX.down);
    this.hand = { top, room, rows };
    this.raise = this.card * (rows > 1 ? 0.13 : 0.26);
    const barHeight = width < 700 ? 92 : 68;
    this.bar = { top: top - this.raise - barHeight, height: barHeight };
    this.cloth = this.bar.top;
    this.hasPile = hasKind(zones, "pile");
    this.hasRows = hasKind(zones, "up") || hasKind(zones, "down");
    this.small = Math.min(this.card * 0.5, this.cloth / 9.5);
    this.plates = this.#plates(seats.length, mySeat ?? 0);
    this.centre = this.#centre();
  }

  /**
   * @param {number} seats
   * @param {number} bottom the seat that is nearest
   * @returns {Plate[]}
   */
  #plates(seats, bottom) {
    const [width, height] = [(this.width < 700 ? 104 : 132) * this.zoom, 42 * this.zoom];
    const inset = Math.max(2 * EDGE, (this.width - 760) / 2 - width / 2);
    const [first, span] = [inset + width / 2, this.width - 2 * inset - width];
    const top = 16 * this.zoom + height / 2;
    const belowTop = top + height + this.small * HEIGHT + 22;
    const beside = this.hasRows && this.width < 700 ? belowTop : this.cloth * 0.46;
    return Array.from({ length: seats }, (_, seat) => {
      const turn = (seat - bottom + seats) % seats;
      const [side, across] = turn ? SIDES[seats - 1][turn - 1] : BOTTOM[+this.hasRows];
      const y = { top, bottom: this.cloth - top + EDGE, left: beside, right: beside }[side];
      const spread = side === "top" ? this.width / 2 + (across - 0.5) * (span + width) : null;
      return { x: spread ?? first + across * span, y, width, height, side };
    });
  }

  /**
   * The trick or the pile lies between those at the sides, or below them if it is larger there.
   * @returns {Spot}
   */
  #centre() {
    const [across, down] = this.hasPile ? [3.1, HEIGHT + 0.3] : [2.2, 2 * HEIGHT];
    const floor =
      this.cloth - 16 - (this.hasRows ? this.small * 1.2 * HEIGHT : this.plates[0].height);
    /** @type {(side: Plate["side"], room: number) => Spot} */
    const under = (side, room) => {
      const { y, height } = this.plates.find((plate) => plate.side === side) ?? this.plates[0];
      const ceiling = y + height / 2 + (this.hasRows ? this.small * HEIGHT + 12 : 26 * this.zoom);
      const width = Math.min(this.card * 1.04, room / across, (floor - ceiling - 2 * EDGE) / down);
      return { x: this.width / 2, y: (ceiling + floor) / 2 - (this.hasPile ? 8 : 0), width };
    };
    const left = this.plates.find((plate) => plate.side === "left");
    if (!left) return under("top", this.width);
    const between = under("top", this.width - 2 * left.x - left.width - EDGE);
    const below = under("left", this.width);
    return below.width > between.width ? below : between;
  }

  /**
   * @param {number} place
   * @param {number} count
   * @returns {Spot}
   */
  inHand(place, count) {
    const { top, room, rows } = this.hand;
    const perRow = Math.ceil(count / rows);
    const row = Math.floor(place / perRow);
    const step = Math.min(this.card * (count > 7 ? 0.64 : 1.06), room / Math.max(1, perRow - 1));
    const inRow = Math.min(perRow, count - row * perRow);
    return {
      x: this.width / 2 + ((place % perRow) - (inRow - 1) / 2) * step,
      y: top + row * this.card * INDEX.down + (this.card * HEIGHT) / 2,
      width: this.card,
    };
  }

  /**
   * One of the three cards that lie before a seat.
   * @param {number} seat
   * @param {number} slot
   * @returns {Spot}
   */
  before(seat, slot) {
    const { x, y, height, side } = this.plates[seat];
    const width = side === "bottom" ? this.small * 1.2 : this.small;
    const across = (slot - 1) * (width + 3);
    if (side !== "bottom")
      return { x: x + across, y: y + (height + width * HEIGHT) / 2 + 9, width };
    return { x: this.width / 2 + across, y: this.cloth - (width * HEIGHT) / 2 - 10, width };
  }

  /**
   * @param {number} seat
   * @returns {Spot & {z: number}} stacked so that no card hides another's index
   */
  inTrick(seat) {
    const { x, y, width } = this.centre;
    const [across, down] = [width * 0.54, (width * HEIGHT) / 2];
    const beside = this.#beside(seat);
    const along =
      beside.filter((plate) => plate.x < this.plates[seat].x).length - (beside.length - 1) / 2;
    return {
      left: { x: x - across, y, width, turn: -4, z: 1 },
      top: { x: x + along * across, y: y - down, width, turn: 2, z: 2 },
      bottom: { x, y: y + down, width, turn: -2, z: 3 },
      right: { x: x + across, y, width, turn: 4, z: 4 },
    }[this.plates[seat].side];
  }

  /**
   * @param {number} place among those of the pile that show
   * @returns {Spot}
   */
  onPile(place) {
    const { x, y, width } = this.centre;
    return { x: x + width * (place * INDEX.across - 0.14), y, width };
  }

  /** @returns {Spot} */
  get stock() {
    const { x, y, width } = this.centre;
    // A trick takes the whole centre.
    if (!this.hasPile)
      return { x: this.card * 0.7, y: this.cloth - this.card * 0.9, width: this.small * 1.2 };
    return { x: x - width * 1.14, y, width: width * 0.76 };
  }

  /** @param {number} seat which is among them */
  #beside(seat) {
    return this.plates.filter(({ side }) => side === this.plates[seat].side);
  }

  /**
   * Room for a seat's talk that no card uses.
   * @param {number} seat
   * @returns {Box}
   */
  bubble(seat) {
    const plate = this.plates[seat];
    const { x, y, width, height, side } = plate;
    const isShared = this.#beside(seat).length > 1;
    if ((this.hasRows || isShared) && this.width < 700) return plate;
    if (side === "left" || side === "right")
      return { x, y: y - height * 1.3, width, height: height * 1.4 };
    if (this.hasRows || isShared) return side === "top" ? plate : { ...plate, y: y - height * 1.3 };
    const room = Math.min(240, (this.width - width) / 2 - 4 * EDGE);
    return { x: x + (width + room) / 2 + 2 * EDGE, y, width: room, height: height * 1.2 };
  }
}
