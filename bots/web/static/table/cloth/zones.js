// The zones where cards lie, and what a shift of cards makes of them.
import { GAMES } from "../../club/games.js";

/** @import { Event, Shift, View, Zone } from "../../club/wire.js" */
/** @typedef {Record<string, Zone>} Zones by their kind, and seat if they have one */

const HIDDEN = ["down", "stock", "burnt", "taken"];
/** @type {Zone} */
const NONE = { kind: "hand", seat: null, size: 0, cards: [], slots: [], points: 0, marked: [] };

/**
 * An empty one, in a game that has no such zone.
 * @param {Zones} zones
 * @param {Zone["kind"]} kind
 * @param {number | null} [seat]
 */
export function zoneOf(zones, kind, seat) {
  return zones[seat === undefined ? kind : `${kind} ${seat}`] ?? NONE;
}

/**
 * @param {Zones} zones
 * @param {Zone["kind"]} kind
 */
export function hasKind(zones, kind) {
  return Object.values(zones).some((zone) => zone.kind === kind);
}

/**
 * @param {Zones} zones
 * @param {Shift} shift
 * @param {View} view
 * @param {1 | -1} way -1 undoes it
 * @returns {Zones}
 */
export function shifted(zones, shift, view, way) {
  const order = GAMES.find(({ name }) => name === view.game)?.order ?? [];
  /** @type {(key: string, sign: number) => Zone} */
  const changed = (key, sign) => {
    const zone = zones[key];
    const isOpen = zone.kind === "hand" ? zone.seat === view.seat : !HIDDEN.includes(zone.kind);
    const cards = zone.cards.filter((card) => !shift.cards.includes(card));
    const slots = zone.slots.filter((slot) => slot !== shift.slot);
    if (sign > 0 && isOpen) cards.push(...shift.cards);
    if (sign > 0 && zone.kind === "down" && shift.slot !== null) slots.push(shift.slot);
    if (zone.kind !== "pile") cards.sort((a, b) => order.indexOf(a) - order.indexOf(b));
    const points = zone.points + (key === shift.target ? sign * shift.points : 0);
    const marked = zone.marked.filter((card) => !shift.cards.includes(card));
    const size = zone.size + sign * shift.size;
    return { ...zone, size, cards, slots: slots.sort(), points, marked };
  };
  const { source, target } = shift;
  return { ...zones, [source]: changed(source, -way), [target]: changed(target, way) };
}

/**
 * @param {Zones} zones
 * @param {Event} event
 * @returns {Zones}
 */
export function beforeSwing(zones, { swing }) {
  const undone = swing.map((points, seat) => {
    const zone = zoneOf(zones, "taken", seat);
    return [`taken ${seat}`, { ...zone, points: zone.points - points }];
  });
  return { ...zones, ...Object.fromEntries(undone) };
}
