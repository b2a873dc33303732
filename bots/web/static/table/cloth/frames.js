// One view may be many moves past the last. These are the stills in between: its zones, with its
// events undone one by one.
import { say } from "../../base/words.js";
import { shifted } from "./zones.js";

/** @import { Board, Event, Shift, View } from "../../club/wire.js" */
/** @import { Zones } from "./zones.js" */

/**
 * @typedef {object} Frame
 * @property {number} deal
 * @property {number} moves
 * @property {Zones} zones
 * @property {number[]} scores
 * @property {number[]} toMove
 * @property {Event | null} event null once it has caught up with its view
 * @property {Shift[]} shifts those of the event that have just been made
 * @property {boolean} isSweep cards are on their way to their taker, or to the fire
 * @property {string} banner
 * @property {number} hold how long it is to be looked at, in milliseconds
 */

const HOLD = { card: 520, sweep: 420, trick: 900, turned: 1000, banner: 1300, finale: 2200 };

/** @param {Shift} shift */
const isSweep = ({ kind }) => kind === "taken" || kind === "burnt";
/** @param {Shift} shift what was chosen in secret changes places */
export const isExchange = ({ kind }) => kind === "passed" || kind === "laid";

/**
 * @param {View} view
 * @param {Board} board
 * @returns {Frame}
 */
export function restingFrame(view, board) {
  const { deal, moves, scores, to_move: toMove } = view;
  const zones = { ...view.zones, ...board.zones };
  const still = { event: null, shifts: [], isSweep: false, banner: "", hold: 0 };
  return { deal, moves, zones, scores, toMove, ...still };
}

/**
 * None if the events do not reach back to that frame.
 * @param {Frame} from
 * @param {View} view
 * @param {Board} board
 */
export function framesSince(from, view, board) {
  if (from.deal !== view.deal) return [];
  const events = view.events
    .filter(({ number }) => number >= from.moves)
    .map((event) => board.events.find(({ number }) => number === event.number) ?? event);
  if (view.first_event > from.moves && !events.some(({ shifts }) => shifts.some(isExchange)))
    return [];
  /** @type {Frame[]} */
  const frames = [];
  let { zones, toMove } = restingFrame(view, board);
  for (const event of events.reverse()) {
    const [swept, laid] = [event.shifts.filter(isSweep), event.shifts.filter((s) => !isSweep(s))];
    for (const shifts of [swept, laid]) {
      const isToldAlone = shifts === laid && !swept.length && event.told;
      if (!event.idle && (shifts.length || isToldAlone)) {
        const look = shifts === swept ? sweeping(shifts) : laying(event, shifts);
        frames.push({ ...from, moves: event.number + 1, zones, toMove, event, shifts, ...look });
        toMove = [];
      }
      zones = shifts.reduceRight((now, shift) => shifted(now, shift, view, -1), zones);
    }
    toMove = event.idle ? [] : [event.seat];
  }
  return frames.reverse();
}

/**
 * With the reader's own cards put down, before the club has answered.
 * @param {Frame} frame
 * @param {{cards: string[], target: string | null}} move
 * @param {View} view
 * @returns {Frame}
 */
export function withCardsDown(frame, { cards, target }, view) {
  const [source] =
    Object.entries(frame.zones).find(
      ([key, zone]) => key !== target && zone.seat === view.seat && zone.cards.includes(cards[0]),
    ) ?? [];
  if (!source || !target || !frame.zones[target]) return frame;
  const plain = { slot: null, points: 0, banner: "" };
  /** @type {Shift} */
  const shift = { kind: "played", source, target, size: cards.length, cards, ...plain };
  return {
    ...frame,
    zones: shifted(frame.zones, shift, view, 1),
    shifts: [...frame.shifts, shift],
  };
}

/**
 * @param {Event} event
 * @param {Shift[]} shifts
 */
function laying(event, shifts) {
  const banner = event.out ? say("page-out") : (shifts[0]?.banner ?? "");
  let hold =
    shifts.length < event.shifts.length || shifts.some(isExchange) ? HOLD.trick : HOLD.card;
  if (shifts[0]?.kind === "turned") hold = HOLD.turned;
  return { isSweep: false, banner, hold: banner ? HOLD.banner : hold };
}

/** @param {Shift[]} shifts */
function sweeping([{ kind, source, banner }]) {
  const hold = banner ? HOLD.finale : source === "pile" ? HOLD.trick : HOLD.sweep;
  return { isSweep: true, banner: kind === "burnt" ? say("page-burn") : banner, hold };
}
