// A deal with its cards open on a piece of the club's cloth: a review's, or the rules' example.
import { h } from "../base/dom.js";
import { say, signed } from "../base/words.js";
import { cardPicture, spoken } from "../ui/cards.js";
import { portrait } from "../ui/portraits.js";
import { button } from "../ui/widgets.js";
import { sign } from "./signs.js";

/** @import { Child } from "../base/dom.js" */
/** @import { OpenPosition, Zone } from "../club/wire.js" */

/** @typedef {"played" | "best" | "tried"} Tag */
/** @typedef {Partial<Record<Tag, string[]>>} Tagged the cards that carry each */

/** Where cards are large enough for their whole faces. viewer.css has the same query. */
export const ROOMY = matchMedia("(min-width: 64rem) and (min-height: 37.5rem)");

const TAG_SIGNS = { played: "person", best: "star", tried: "tick" };
const TOP_OF_THE_PILE = 4;
const FEW_BACKS = 3; // more are counted
const BESIDE_ROWS = 5; // the most cards of a hand that share a line with the rows before it

/**
 * Each has a shape and a drawing of its own, as well as a colour.
 * @param {Tag} name
 */
export function tag(name) {
  return h(`span.card-tag.${name}`, {}, sign(TAG_SIGNS[name]));
}

/**
 * @param {string[]} cards
 * @param {{backs?: number, tagged?: Tagged, isSmall?: boolean}} [how]
 */
export function cardRow(cards, { backs = 0, tagged = {}, isSmall = !ROOMY.matches } = {}) {
  const every = /** @type {Tag[]} */ (Object.keys(tagged));
  /** @param {string} card */
  const tagsOf = (card) => every.filter((name) => tagged[name]?.includes(card));
  const named = cards.map((card) =>
    [spoken(card), ...tagsOf(card).map((name) => `(${say(`page-review-${name}`)})`)].join(" "),
  );
  if (backs) named.push(say("page-review-hidden", { count: backs }));
  const faces = cards.map((card) =>
    h(`span.${tagsOf(card).join(".")}`, {}, cardPicture(card, isSmall), tagsOf(card).map(tag)),
  );
  const isCounted = backs > FEW_BACKS;
  const hidden = Array.from({ length: Math.min(backs, FEW_BACKS) }, (_, place) =>
    h(
      `span.${isCounted ? "counted" : ""}`,
      {},
      cardPicture(null, isSmall),
      isCounted && place === FEW_BACKS - 1 && h("b", {}, `${backs}`),
    ),
  );
  const props = named.length ? { role: "img", "aria-label": named.join(", ") } : {};
  return h("span.card-row", props, faces, hidden);
}

/**
 * @param {string} name of the portrait
 * @param {number} seat
 */
export function sitter(name, seat) {
  return h("span.open-portrait", { style: `--seat:var(--seat-${seat})` }, portrait(name));
}

/**
 * @param {OpenPosition} position
 * @param {number} own the reader's seat, which comes first
 * @param {Tagged} tagged
 * @param {Child} [tray] what lies under the reader's cards
 * @param {string} [ownName] if that seat is someone else's
 */
export function openCloth(position, own, tagged, tray, ownName = say("you")) {
  const { names, zones } = position;
  const [first, ...others] = names.map((_, turn) =>
    seatRow(position, (own + turn) % names.length, own, tagged, ownName),
  );
  const places = zones.flatMap(({ kind, seat, cards }) =>
    kind === "trick" && seat !== null
      ? [
          h(
            "div.open-place",
            {},
            sitter(position.portraits[seat], seat),
            h("span.unseen", {}, cards.length > 0 && names[seat]),
            cardRow(cards),
          ),
        ]
      : [],
  );
  const middle = h(
    `div.open-middle.${isTaken(zones) ? "swept" : ""}`,
    {},
    places,
    pileAndStock(zones),
  );
  const style = `--seats:${names.length}`;
  const props = { style, tabindex: 0, role: "group", "aria-label": say("page-review-cards") };
  return h("div.open-cloth.baize", props, middle, first, tray, others);
}

/**
 * @param {Zone[]} zones
 * @param {number} seat
 */
export function pointsTaken(zones, seat) {
  const points = zones.reduce((sum, zone) => sum + (zone.seat === seat ? zone.points : 0), 0);
  return points !== 0 && h(`b.${points < 0 ? "gain" : ""}`, {}, ` ${signed(points)}`);
}

/**
 * A trick lies until the next is led.
 * @param {Zone[]} zones
 */
export function isTaken(zones) {
  const places = zones.filter(({ kind }) => kind === "trick");
  return places.length > 0 && places.every(({ size }) => size);
}

/**
 * @param {Zone[]} zones
 * @param {boolean} [isSmall]
 */
export function pileAndStock(zones, isSmall) {
  return zones.flatMap(({ kind, size, cards }) => {
    if (kind !== "pile" && kind !== "stock") return [];
    const shown = kind === "pile" ? cards.slice(-TOP_OF_THE_PILE) : [];
    const backs = kind === "stock" ? Math.min(size, 1) : 0;
    const name = say(kind === "pile" ? "cards-pile" : "cards-stock");
    const count = h("p", {}, name, h("b", {}, ` ${size}`));
    return [h(`div.open-place.${kind}-place`, {}, cardRow(shown, { backs, isSmall }), count)];
  });
}

/**
 * @param {OpenPosition} position
 * @param {number} seat
 * @param {number} own
 * @param {Tagged} tagged
 * @param {string} ownName
 */
function seatRow({ names, portraits, zones, headings, to_move }, seat, own, tagged, ownName) {
  const theirs = zones.filter((zone) => zone.seat === seat);
  const hand = theirs.find(({ kind }) => kind === "hand");
  const shown = hand ? hand.cards.length + Math.min(hand.size - hand.cards.length, FEW_BACKS) : 0;
  /** @param {Zone} zone */
  const group = ({ kind, size, cards }) =>
    h(
      `div.held-${kind}`,
      {},
      size > 0 && headings[kind] && h(seat === own ? "p" : "p.unseen", {}, headings[kind]),
      cardRow(cards, { backs: size - cards.length, tagged }),
    );
  const hasRows = theirs.some(({ kind }) => kind in headings);
  const looks = [
    seat === to_move && "to-move",
    seat === own && "readers",
    hasRows && "with-rows",
    shown > BESIDE_ROWS && "long",
    hand && hand.cards.length < hand.size && shown <= 2 * FEW_BACKS && "closed",
  ];
  return h(
    `div.open-seat.${looks.filter(Boolean).join(".")}`,
    {},
    h(
      "p.who",
      {},
      sitter(portraits[seat], seat),
      h(
        "span.open-name",
        {},
        h("bdi", {}, seat === own ? ownName : names[seat]),
        pointsTaken(zones, seat),
        hasRows && theirs.every(({ size }) => !size) && h("b", {}, say("page-review-out")),
      ),
      seat === to_move && h("span.unseen", {}, say("page-review-to-move")),
    ),
    theirs.filter(({ kind }) => kind === "hand" || kind in headings).map(group),
  );
}

/**
 * @param {number} at
 * @param {number} last
 * @param {(to: number) => void} turnTo
 * @param {Child} between
 */
export function stepKeys(at, last, turnTo, between) {
  /** @type {(label: string, word: string, to: number, look: string) => HTMLElement} */
  const key = (label, word, to, look) => {
    const isOff = to < 0 || to > last;
    const props = { "aria-label": say(word), "aria-disabled": isOff };
    return button(label, () => isOff || turnTo(to), `sign.${look}`, props);
  };
  const back = key("‹", "page-review-previous", at - 1, "");
  return h("div.step-keys", {}, back, between, key("›", "page-review-next", at + 1, "primary"));
}
