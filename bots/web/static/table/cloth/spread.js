// Every card that a frame has on the felt, as sprites.

import { say } from "../../base/words.js";
import { spoken } from "../../ui/cards.js";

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

const DEALING_MS = 35;

/**
 * @param {Scene} scene
 * @returns {Sprite[]}
 */
export function spread(scene) {
  const { frame, layout } = scene;
  /** @type {Sprite[]} */
  const stock = frame.stock
    ? [{ key: "stock", card: null, spot: layout.stock, z: 1, attributes: {} }]
    : [];
  const before = frame.places.flatMap((_, seat) => beforeSeat(scene, seat));
  return [...stock, ...before, ...centre(scene), ...hand(scene)];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function atPlate({ layout }, seat) {
  const { x, y } = layout.plates[seat];
  return { x, y, width: layout.small };
}

/**
 * @param {Scene} scene
 * @returns {Sprite[]}
 */
function centre(scene) {
  const { view, frame, layout, isLive } = scene;
  const { event } = frame;
  return frame.centre.map(({ card, seat }, place) => {
    const inTrick = seat === null ? null : layout.inTrick(seat);
    const isNew = !!event?.cards.includes(card);
    let from = event && isNew ? atPlate(scene, event.seat) : undefined;
    if (event?.verb === "draw" && isNew) from = layout.stock;
    if (event?.verb === "flip" && isNew) from = layout.before(event.seat, 1);
    const isNeeded = isLive && card === view.board?.needs;
    const label = seat === null ? spoken(card) : `${view.seats[seat].name}: ${spoken(card)}`;
    return {
      key: `centre ${card}`,
      card,
      spot: inTrick ?? layout.onPile(place),
      z: 10 + (inTrick?.z ?? place),
      look: isNeeded ? "needed" : isNew && event?.moment === "queen" ? "dire" : "",
      attributes: { role: "img", "aria-label": label, "data-lying": card },
      from,
      isTurned: isNew && event?.verb !== "play",
    };
  });
}

/**
 * Face-up cards lie on the face-down ones. Your own come to hand when it is empty.
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Sprite[]}
 */
function beforeSeat(scene, seat) {
  const { view, frame, layout, choosing, isLive } = scene;
  const { up, down } = frame.places[seat];
  const isInHand = seat === view.seat && !frame.hand.length;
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
    const isFree = isLive && choosing.moves.some(({ text }) => text === `flip ${slot}`);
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
    const label = `${view.seats[seat].name}: ${say("vandtia-face-up", { cards: spoken(card) })}`;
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
  const tookThePile = frame.isSweep && frame.event?.taker === view.seat;
  const source = layout.hasPile && !tookThePile ? layout.stock : layout.centre;
  return frame.hand.map((card, place) => ({
    ...held(scene, card, layout.inHand(place, frame.hand.length), place),
    from: source,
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
function held({ view, layout, choosing, isLive }, card, spot, place) {
  const isFree = isLive && choosing.allows(card);
  const isQueued = card === view.turn?.queued;
  const isRaised = isQueued || choosing.raised.includes(card);
  const isAsked =
    isLive && (view.legal.length > 0 || !!view.turn?.may_queue.some((c) => c.length === 2));
  const isReceived = !!view.board?.received.includes(card);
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
      tabindex: isFree || (!place && !isAsked) ? "0" : "-1",
    },
  };
}
