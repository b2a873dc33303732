// Every card that a scene has on the felt, as sprites.

import { say } from "../../base/words.js";
import { GAMES } from "../../club/games.js";
import { spoken } from "../../ui/cards.js";
import { TOP_OF_THE_PILE } from "./layout.js";
import { zoneOf } from "./zones.js";

/** @import { Scene } from "./cloth.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Glyph } from "./glyphs.js" */
/** @import { Spot } from "./seating.js" */
/** @import { Sprite } from "./sprites.js" */

const DEALING_MS = 35;
const LAYING_OUT_MS = 70;
const LIFT = 0.5; // of the way up, for a card that can be played

/**
 * @param {Scene} scene
 * @param {Layout} layout
 * @returns {Sprite[]}
 */
export function spread(scene, layout) {
  const { view, frame, stage, choosing } = scene;
  if (stage !== "play") return laidOut(scene, layout);
  const before = view.seats.flatMap((_, seat) => beforeSeat(scene, layout, seat));
  const hasStock = layout.wishes.middle === "pile" && zoneOf(frame.zones, "stock").size;
  /** @type {Sprite[]} */
  const stock =
    hasStock && !choosing?.size
      ? [{ key: "stock", card: null, spot: layout.stock, z: 1, look: "stock", attributes: {} }]
      : [];
  return [...stock, ...before, ...centre(scene, layout), ...hand(scene, layout)];
}

/**
 * Where cards come from when they leave a zone, and go to when they enter it.
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {string} key
 * @param {number | null} [slot]
 * @returns {Spot}
 */
export function spotOf({ frame }, layout, key, slot) {
  const { kind, seat } = frame.zones[key];
  if (seat === null) return kind === "stock" ? layout.stock : layout.middle;
  if (kind === "down" || kind === "taken") return layout.before(seat, slot ?? 1);
  return { ...layout.places[seat].face, width: layout.seating.small };
}

/**
 * The shift that has just brought the card to where it lies, if one has.
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {string} card
 */
function arrival(scene, layout, card) {
  const shift = scene.frame.shifts.find(({ cards }) => cards.includes(card));
  return shift && { ...shift, from: spotOf(scene, layout, shift.source, shift.slot) };
}

/**
 * A card's name with its power, and the glyph of that.
 * @param {Scene} scene
 * @param {string} card
 */
function named({ view }, card) {
  const power = view.powers[card] ?? view.powers[card[0]];
  return { name: spoken(card) + (power ? `, ${power.text}` : ""), power: power?.glyph };
}

/**
 * @param {Scene} scene
 * @param {Layout} layout
 * @returns {Sprite[]}
 */
function centre(scene, layout) {
  const { view, frame, isLive } = scene;
  const zones = Object.values(frame.zones).filter(
    ({ kind }) => kind === "trick" || kind === "pile",
  );
  return zones.flatMap(({ seat, cards, marked }) =>
    cards.slice(-TOP_OF_THE_PILE).map((card, place) => {
      const [shift, { name, power }] = [arrival(scene, layout, card), named(scene, card)];
      const label = seat === null ? name : `${view.seats[seat].name}: ${name}`;
      return {
        key: `centre ${card}`,
        card,
        power,
        spot: seat === null ? layout.onPile(place) : layout.inTrick(seat),
        z: 10 + place,
        look: isLive && marked.includes(card) ? "needed" : shift?.banner ? "dire" : "",
        attributes: { role: "img", "aria-label": label, "data-lying": card },
        from: shift?.from,
        isTurned: shift?.kind === "turned",
      };
    }),
  );
}

/**
 * @param {Scene} scene
 * @param {Layout} layout
 * @returns {Sprite[]}
 */
function laidOut(scene, layout) {
  const cards = scene.view.summary?.laid_out ?? [];
  const [owner] =
    Object.entries(scene.frame.zones).find(([, zone]) => zone.marked.includes(cards[0])) ?? [];
  return cards.map((card, place) => ({
    key: `shown ${card}`,
    card,
    spot: layout.laidOut(place, cards.length),
    z: 10 + place,
    attributes: { role: "img", "aria-label": spoken(card) },
    from: owner ? spotOf(scene, layout, owner) : undefined,
    delay: 1 + LAYING_OUT_MS * place,
  }));
}

/**
 * Face-up cards lie on the face-down ones. Your own come to the middle while you choose them, and
 * to hand when that is empty.
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {number} seat
 * @returns {Sprite[]}
 */
function beforeSeat(scene, layout, seat) {
  const { view, frame, choosing, isLive } = scene;
  const [up, down] = [
    zoneOf(frame.zones, "up", seat).cards,
    zoneOf(frame.zones, "down", seat).slots,
  ];
  const isOwn = !!choosing && seat === view.seat && up.length + down.length > 0;
  const inHand = isOwn && !zoneOf(frame.zones, "hand", seat).size && layout.holding(["", "", ""]);
  const inTray = isOwn && choosing.size > 0 && !up.length;
  /** @param {number} slot */
  const spotOf = (slot) =>
    inHand ? inHand.spots[slot] : inTray ? layout.inTray(slot, 3) : layout.before(seat, slot);
  const backs = down.map((slot) => {
    const [spot, isBlind] = [spotOf(slot), inHand && !up.length];
    const key = `${isBlind ? "blind" : "down"} ${seat} ${slot}`;
    const y = spot.y - spot.width * (inHand ? 0.08 : 0.22);
    const back = { key, card: null, spot: { ...spot, y }, z: 2, attributes: {} };
    if (!isBlind) return back;
    const isFree = isLive && choosing?.moves.some((move) => move.slot === `${slot}`);
    const attributes = { "data-key": key, "data-slot": `${slot}`, "aria-disabled": `${!isFree}` };
    return { ...back, button: say("page-blind-card", { number: slot + 1 }), attributes };
  });
  const faces = up.map((card, place) => {
    const spot = spotOf(down[place] ?? place);
    if (inHand) return held(scene, card, spot, inHand.raise, place);
    const { name, power } = named(scene, card);
    const label = `${view.seats[seat].name}: ${say("cards-up", { cards: name })}`;
    const attributes = { role: "img", "aria-label": label };
    return { key: `up ${card}`, card, power, spot, z: 3, isSmall: true, attributes };
  });
  return [...backs, ...faces];
}

/**
 * The cards that are chosen lie on the cloth. In a long hand the rest keep their places meanwhile.
 * @param {Scene} scene
 * @param {Layout} layout
 * @returns {Sprite[]}
 */
function hand(scene, layout) {
  const { view, frame, choosing } = scene;
  const [{ cards }, tray] = [zoneOf(frame.zones, "hand", view.seat), choosing?.tray ?? []];
  if (!cards.length) return [];
  const isLong = cards.length > 2 * tray.length;
  const places = isLong ? cards : cards.filter((card) => !tray.includes(card));
  const [first, second] = GAMES.find(({ name }) => name === view.game)?.order ?? [];
  const bySuits = first[1] === second[1];
  const { spots, raise } = layout.holding(places.map((card) => (bySuits ? card[1] : "")));
  return cards.map((card, place) => {
    const laid = tray.indexOf(card);
    const spot = laid < 0 ? spots[places.indexOf(card)] : layout.inTray(laid, tray.length);
    return {
      ...held(scene, card, spot, laid < 0 ? raise : 0, place),
      from: arrival(scene, layout, card)?.from ?? layout.stock,
      delay: 1 + DEALING_MS * Math.min(place, 13) * +!frame.moves,
    };
  });
}

/**
 * @param {Scene} scene
 * @param {string} card
 * @param {Spot} spot
 * @param {number} raise
 * @param {number} place
 * @returns {Sprite}
 */
function held(scene, card, spot, raise, place) {
  const { view, frame, choosing, isLive } = scene;
  const isFree = !!isLive && !!choosing?.allows(card);
  const isAsked = !!isLive && !!choosing?.isAsked;
  const [isQueued, isRaised] = [card === choosing?.queued, !!choosing?.raised.includes(card)];
  const isChosen = choosing?.size ? choosing.tray.includes(card) : isRaised || isQueued;
  const lift = isRaised || isQueued ? 1 : isFree && !choosing?.size && raise > 10 ? LIFT : 0;
  /** @type {Glyph | undefined} */
  const badge =
    (isQueued && "queued") ||
    (view.turn?.hint.includes(card) && "hinted") ||
    (zoneOf(frame.zones, "hand", view.seat).marked.includes(card) && "received") ||
    undefined;
  const { name, power } = named(scene, card);
  return {
    key: `hand ${card}`,
    card,
    power,
    badge,
    spot: { ...spot, y: spot.y - raise * lift },
    z: 20 + place,
    button: badge ? `${name}, ${say(`page-card-${badge}`)}` : name,
    look: [isAsked && !isFree && "dimmed", isRaised && "raised", badge].filter(Boolean).join(" "),
    attributes: {
      "data-key": `hand ${card}`,
      "data-card": card,
      "aria-disabled": `${!isFree}`,
      "aria-pressed": `${isChosen}`,
      title: (isAsked && choosing?.whyNot(card)) || undefined,
      tabindex: isFree || (!place && !isAsked) ? "0" : "-1",
    },
  };
}
