// Every card that a frame has on the felt, as sprites.

import { say } from "../../base/words.js";
import { spoken } from "../../ui/cards.js";
import { zoneOf } from "./zones.js";

/** @import { Choosing } from "./choosing.js" */
/** @import { Frame } from "./frames.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sprite } from "./sprites.js" */
/** @import { View } from "../../club/wire.js" */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {Frame} frame
 * @property {Layout} layout
 * @property {Choosing} choosing
 * @property {boolean} isLive whether the frame is the view's own, so that a move can be made
 */

export const TOP_OF_THE_PILE = 4;
const DEALING_MS = 35;

/**
 * @param {Scene} scene
 * @returns {Sprite[]}
 */
export function spread(scene) {
  const { view, frame, layout } = scene;
  /** @type {Sprite[]} */
  const stock = zoneOf(frame.zones, "stock").size
    ? [{ key: "stock", card: null, spot: layout.stock, z: 1, attributes: {} }]
    : [];
  const before = view.seats.flatMap((_, seat) => beforeSeat(scene, seat));
  return [...stock, ...before, ...centre(scene), ...hand(scene)];
}

/**
 * Where cards come from when they leave a zone, and go to when they enter it.
 * @param {Scene} scene
 * @param {string} key
 * @param {number | null} [slot]
 */
export function spotOf({ frame, layout }, key, slot) {
  const { kind, seat } = frame.zones[key];
  if (seat === null) return kind === "stock" ? layout.stock : layout.centre;
  if (kind === "down") return layout.before(seat, slot ?? 1);
  return { x: layout.plates[seat].x, y: layout.plates[seat].y, width: layout.small };
}

/**
 * The shift that has just brought the card to where it lies, if one has.
 * @param {Scene} scene
 * @param {string} card
 */
function arrival(scene, card) {
  const shift = scene.frame.shifts.find(({ cards }) => cards.includes(card));
  return shift && { ...shift, from: spotOf(scene, shift.source, shift.slot) };
}

/**
 * @param {Scene} scene
 * @returns {Sprite[]}
 */
function centre(scene) {
  const { view, frame, layout, isLive } = scene;
  const zones = Object.values(frame.zones).filter(
    ({ kind }) => kind === "trick" || kind === "pile",
  );
  return zones.flatMap(({ seat, cards, marked }) =>
    cards.slice(-TOP_OF_THE_PILE).map((card, place) => {
      const [inTrick, shift] = [seat === null ? null : layout.inTrick(seat), arrival(scene, card)];
      const label = seat === null ? spoken(card) : `${view.seats[seat].name}: ${spoken(card)}`;
      return {
        key: `centre ${card}`,
        card,
        spot: inTrick ?? layout.onPile(place),
        z: 10 + (inTrick?.z ?? place),
        look: isLive && marked.includes(card) ? "needed" : shift?.banner ? "dire" : "",
        attributes: { role: "img", "aria-label": label, "data-lying": card },
        from: shift?.from,
        isTurned: shift?.kind === "turned",
      };
    }),
  );
}

/**
 * Face-up cards lie on the face-down ones. Your own come to hand when it is empty.
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Sprite[]}
 */
function beforeSeat(scene, seat) {
  const { view, frame, layout, choosing, isLive } = scene;
  const [up, down] = [
    zoneOf(frame.zones, "up", seat).cards,
    zoneOf(frame.zones, "down", seat).slots,
  ];
  const isInHand = seat === view.seat && !zoneOf(frame.zones, "hand", seat).size;
  /** @param {number} slot */
  const spotOf = (slot) => (isInHand ? layout.inHand(slot, 3) : layout.before(seat, slot));
  const backs = down.map((slot) => {
    const spot = spotOf(slot);
    const key = `${isInHand && !up.length ? "blind" : "down"} ${seat} ${slot}`;
    const back = {
      key,
      card: null,
      spot: { ...spot, x: spot.x + 1, y: spot.y - spot.width * 0.17 },
      z: 2,
      attributes: {},
    };
    if (!isInHand || up.length) return back;
    const isFree = isLive && choosing.moves.some((move) => move.slot === `${slot}`);
    const attributes = {
      "data-key": key,
      "data-slot": `${slot}`,
      "aria-disabled": `${!isFree}`,
    };
    return { ...back, button: say("page-blind-card", { number: slot + 1 }), attributes };
  });
  const faces = up.map((card, place) => {
    const spot = spotOf(down[place] ?? place);
    if (isInHand) return held(scene, card, spot, place);
    const label = `${view.seats[seat].name}: ${say("cards-up", { cards: spoken(card) })}`;
    const attributes = { role: "img", "aria-label": label };
    return { key: `up ${card}`, card, spot, z: 3, isSmall: true, attributes };
  });
  return [...backs, ...faces];
}

/**
 * @param {Scene} scene
 * @returns {Sprite[]}
 */
function hand(scene) {
  const { view, frame, layout } = scene;
  const { cards } = zoneOf(frame.zones, "hand", view.seat);
  return cards.map((card, place) => ({
    ...held(scene, card, layout.inHand(place, cards.length), place),
    from: arrival(scene, card)?.from ?? (frame.zones.stock ? layout.stock : layout.centre),
    delay: 1 + DEALING_MS * Math.min(place, 13) * +!frame.moves,
  }));
}

/**
 * @param {Scene} scene
 * @param {string} card
 * @param {import("./layout.js").Spot} spot
 * @param {number} place
 * @returns {Sprite}
 */
function held({ view, frame, layout, choosing, isLive }, card, spot, place) {
  const isFree = isLive && choosing.allows(card);
  const isQueued = card === view.turn?.queued;
  const isRaised = isQueued || choosing.raised.includes(card);
  const { may_queue = [], habits = {}, barred = {} } = view.turn ?? {};
  const isAsked = isLive && (view.legal.length > 0 || may_queue.some((each) => !habits[each]));
  const isReceived = zoneOf(frame.zones, "hand", view.seat).marked.includes(card);
  const looks = [
    isAsked && !isFree && "dimmed",
    isReceived && "received",
    view.turn?.hint.includes(card) && "hinted",
  ];
  return {
    key: `hand ${card}`,
    card,
    spot: isRaised ? { ...spot, y: spot.y - layout.raise } : spot,
    z: 20 + place,
    button: spoken(card),
    look: looks.filter(Boolean).join(" "),
    attributes: {
      "data-key": `hand ${card}`,
      "data-card": card,
      "aria-disabled": `${!isFree}`,
      "aria-pressed": `${isRaised}`,
      title: Object.keys(barred).find((why) => isAsked && barred[why].includes(card)),
      tabindex: isFree || (!place && !isAsked) ? "0" : "-1",
    },
  };
}
