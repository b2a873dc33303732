// One view may be many moves past the last. These are the stills in between: its zones, with its
// events undone one by one.
import { say } from "../../base/words.js";
import { beforeSwing, shifted } from "./zones.js";

/** @import { Event, Shift, Sign, View } from "../../club/wire.js" */
/** @import { Zones } from "./zones.js" */

/**
 * @typedef {object} Frame
 * @property {number} deal
 * @property {number} moves
 * @property {Zones} zones
 * @property {number[]} scores
 * @property {number[]} toMove
 * @property {Sign[]} signs
 * @property {Event | null} last the one that ended the last trick
 * @property {Event | null} event null once it has caught up with its view
 * @property {Shift[]} shifts those of the event that have just been made
 * @property {boolean} isSweep cards are on their way to their taker, or to the fire
 * @property {string} banner
 * @property {number} hold how long it is to be looked at, where a card takes 1
 */

const HOLD = { card: 1, sweep: 0.8, trick: 1.75, again: 1.75, turned: 2, banner: 2.5, finale: 4 };

/** @param {Shift} shift */
const isSweep = ({ kind }) => kind === "taken" || kind === "burnt";
/** @param {Shift} shift what was chosen in secret changes places */
export const isExchange = ({ kind }) => kind === "passed" || kind === "laid";

/**
 * @param {View} view
 * @param {Frame} [from] the one before, since a view has only its latest events
 * @returns {Frame}
 */
export function restingFrame(view, from) {
  const { deal, moves, scores, signs, to_move: toMove } = view;
  const zones = { ...view.zones, ...view.board?.zones };
  const isNext = from?.deal === deal && view.first_event <= from.moves && from.moves <= moves;
  const last = eventsOf(view).filter(endsATrick).at(-1) ?? (isNext ? from.last : null);
  const still = { event: null, shifts: [], isSweep: false, banner: "", hold: 0 };
  return { deal, moves, zones, scores, toMove, signs, last, ...still };
}

/** @param {View} view */
export function eventsOf({ events, board }) {
  return events.map(
    (event) => board?.events.find(({ number }) => number === event.number) ?? event,
  );
}

/** @param {Event} event */
const endsATrick = ({ shifts, idle }) =>
  !idle && shifts.some(({ target }) => target.startsWith("taken"));

/**
 * None if the events do not reach back to that frame.
 * @param {Frame} from
 * @param {View} view
 */
export function framesSince(from, view) {
  if (from.deal !== view.deal) return [];
  const events = eventsOf(view).filter(({ number }) => number >= from.moves);
  if (view.first_event > from.moves && !events.some(({ shifts }) => shifts.some(isExchange)))
    return [];
  /** @type {Frame[]} */
  const frames = [];
  let { zones, toMove } = restingFrame(view);
  for (const event of events.reverse()) {
    const [swept, laid] = [event.shifts.filter(isSweep), event.shifts.filter((s) => !isSweep(s))];
    for (const shifts of [swept, laid]) {
      const isToldAlone = shifts === laid && !swept.length && event.told;
      if (!event.idle && (shifts.length || isToldAlone)) {
        const look = shifts === swept ? sweeping(shifts) : laying(event, shifts, toMove);
        frames.push({ ...from, moves: event.number + 1, zones, toMove, event, shifts, ...look });
        toMove = [];
      }
      zones = shifts.reduceRight((now, shift) => shifted(now, shift, view, -1), zones);
      if (shifts === swept) zones = beforeSwing(zones, event);
    }
    toMove = event.idle ? [] : [event.seat];
  }
  let { signs, last } = from;
  return frames.reverse().map((frame) => {
    if (!frame.isSweep && frame.shifts.some(({ moment }) => moment)) signs = view.signs;
    if (frame.isSweep && frame.event && endsATrick(frame.event)) last = frame.event;
    return { ...frame, signs, last };
  });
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
  const plain = { slot: null, points: 0, moment: "", banner: "" };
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
 * @param {number[]} toMove after it
 */
function laying(event, shifts, toMove) {
  const banner = event.out ? say("page-out") : (shifts[0]?.banner ?? "");
  let hold =
    shifts.length < event.shifts.length || shifts.some(isExchange) ? HOLD.trick : HOLD.card;
  // Or two moves of one player would look like one.
  if (toMove.includes(event.seat)) hold = HOLD.again;
  if (shifts[0]?.kind === "turned") hold = HOLD.turned;
  return { isSweep: false, banner, hold: banner ? HOLD.banner : hold };
}

/** @param {Shift[]} shifts */
function sweeping([{ kind, source, banner }]) {
  const hold = banner ? HOLD.finale : source === "pile" ? HOLD.trick : HOLD.sweep;
  return { isSweep: true, banner: kind === "burnt" ? say("page-burn") : banner, hold };
}
