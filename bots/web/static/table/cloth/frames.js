// One view may be many moves past the last. These are the stills in between, made from its events.

/** @import { Board, Event, Lying, Place, View } from "../../club/wire.js" */

/**
 * @typedef {object} Frame
 * @property {number} deal
 * @property {number} moves
 * @property {string[]} hand
 * @property {Place[]} places
 * @property {Lying[]} centre
 * @property {number | null} pile
 * @property {number} stock
 * @property {number[]} scores
 * @property {number[]} toMove
 * @property {Event | null} event null once it has caught up with its view
 * @property {boolean} isSweep the centre is on its way to its taker, or to the fire
 * @property {number} hold how long it is to be looked at, in milliseconds
 */

const HOLD = { card: 520, sweep: 420, trick: 900, turned: 1000, moment: 1300, moon: 2200 };
const TOP_OF_THE_PILE = 4;

/**
 * @param {View} view
 * @param {Board} board
 * @returns {Frame}
 */
export function restingFrame(view, { places, centre, pile, stock }) {
  const { deal, moves, hand, scores, to_move: toMove } = view;
  const still = { event: null, isSweep: false, hold: 0 };
  return { deal, moves, hand, places, centre, pile, stock, scores, toMove, ...still };
}

/**
 * None if the events do not reach back to that frame.
 * @param {Frame} from
 * @param {View} view
 * @param {Board} board
 */
export function framesSince(from, view, board) {
  const events = board.events.filter((event) => event.number >= from.moves && !event.idle);
  const isChoosing = from.moves < view.seats.length;
  if (from.deal !== view.deal || (events[0]?.number > from.moves && !isChoosing)) return [];
  /** @type {Frame[]} */
  const frames = [];
  let frame = from;
  events.forEach((event, place) => {
    const later = events.slice(place + 1);
    if (event.verb === "pass" || event.verb === "up") return;
    if (frame.moves < event.number) {
      frames.push((frame = afterChoosing(frame, view, board, events.slice(place))));
    }
    frame = lay(frame, event, view.seat);
    if (!later.some((other) => other.seat === event.seat) && event.taker === undefined) {
      frame = settle(frame, event.seat, view, board);
    }
    const toMove = later.length ? [later[0].seat] : view.to_move;
    const isSwept = event.taker !== undefined || event.burnt;
    if (event.cards.length || !isSwept) frames.push({ ...frame, toMove: isSwept ? [] : toMove });
    if (!isSwept) return;
    frame = sweep(frame, event);
    if (!later.some((other) => other.seat === event.seat)) {
      frame = settle(frame, event.seat, view, board);
    }
    frames.push({ ...frame, toMove });
  });
  return frames;
}

/**
 * The cards that were chosen in secret have changed places, and play is about to begin.
 * @param {Frame} frame
 * @param {View} view
 * @param {Board} board
 * @param {Event[]} plays
 * @returns {Frame}
 */
function afterChoosing(frame, view, board, plays) {
  const own = plays.filter(({ seat, verb }) => seat === view.seat && verb === "play");
  const hand = [...new Set([...view.hand, ...own.flatMap((event) => event.cards)])];
  const places = board.places.map((place, seat) => ({
    ...place,
    held: hand.length || place.held,
    points: frame.places[seat].points,
  }));
  const [{ number: moves, seat }] = plays;
  const event = { ...plays[0], verb: "begin", cards: [], moment: undefined };
  return { ...frame, moves, hand, places, toMove: [seat], event, hold: HOLD.trick };
}

/**
 * @param {Frame} frame
 * @param {Pick<Event, "seat" | "cards">} move
 * @param {number | null} mySeat
 * @returns {Frame}
 */
export function withCardsDown(frame, { seat, cards }, mySeat) {
  /** @param {string[]} held */
  const rest = (held) => held.filter((card) => !cards.includes(card));
  const { up, held } = frame.places[seat];
  const fromHand = cards.filter((card) => !up.includes(card)).length;
  const lying = cards.map((card) => ({ card, seat: frame.pile === null ? seat : null }));
  return {
    ...withPlace(frame, seat, { up: rest(up), held: Math.max(0, held - fromHand) }),
    hand: seat === mySeat ? rest(frame.hand) : frame.hand,
    centre: [...frame.centre, ...lying].slice(-TOP_OF_THE_PILE),
    pile: frame.pile === null ? null : frame.pile + cards.length,
  };
}

/**
 * @param {Frame} before
 * @param {Event} event
 * @param {number | null} mySeat
 * @returns {Frame}
 */
function lay(before, event, mySeat) {
  const { seat, verb } = event;
  const { held, down } = before.places[seat];
  let frame = withCardsDown(before, event, mySeat);
  if (verb === "flip") frame = withPlace(frame, seat, { down: down.slice(1) });
  if (verb === "draw") frame = { ...withPlace(frame, seat, { held }), stock: frame.stock - 1 };
  let hold = event.taker !== undefined || event.burnt ? HOLD.trick : HOLD.card;
  if (verb === "flip" || verb === "draw") hold = HOLD.turned;
  if (event.moment === "queen" || event.out) hold = HOLD.moment;
  return { ...frame, moves: event.number + 1, toMove: [], event, isSweep: false, hold };
}

/**
 * @param {Frame} before
 * @param {Event} event
 * @returns {Frame}
 */
function sweep(before, event) {
  let frame = { ...before, centre: [], pile: before.pile === null ? null : 0, isSweep: true };
  if (event.taker !== undefined) {
    const { held, points } = before.places[event.taker];
    const gains = { held: held + (event.swept ?? 0), points: points + (event.points ?? 0) };
    frame = { ...frame, places: withPlace(before, event.taker, gains).places };
  }
  const hold = event.moment === "moon" ? HOLD.moon : event.swept ? HOLD.trick : HOLD.sweep;
  return { ...frame, hold };
}

/**
 * A seat that has made its last move of these holds what the view says, drawn cards and all.
 * @param {Frame} frame
 * @param {number} seat
 * @param {View} view
 * @param {Board} board
 * @returns {Frame}
 */
function settle(frame, seat, view, board) {
  if (frame.pile === null) return frame;
  const drawn = Math.max(0, board.places[seat].held - frame.places[seat].held);
  return {
    ...withPlace(frame, seat, board.places[seat]),
    hand: seat === view.seat ? view.hand : frame.hand,
    stock: Math.max(board.stock, frame.stock - drawn),
  };
}

/**
 * @param {Frame} frame
 * @param {number} seat
 * @param {Partial<Place>} changes
 */
function withPlace(frame, seat, changes) {
  const places = frame.places.map((place, n) => (n === seat ? { ...place, ...changes } : place));
  return { ...frame, places };
}
