// A deal with its cards open, and the keys to step through it: a review's, or the rules' example.
import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { cardPicture, spoken } from "../ui/cards.js";
import { button } from "../ui/widgets.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Position } from "../club/wire.js" */

/**
 * @typedef {object} Sight
 * @property {number} [own] the reader's seat
 * @property {boolean} [isBlind] only what that seat could see
 * @property {boolean} [isChoosing] and then not yet the others' face-up cards
 * @property {string[]} [played]
 * @property {string[]} [best]
 */

const [UP, DOWN] = [1, 2];

await new Promise((onload) => {
  const href = `${new URL("viewer.css", import.meta.url)}`;
  document.head.append(h("link", { rel: "stylesheet", href, onload, onerror: onload }));
});

/**
 * @param {(string | null)[]} cards
 * @param {(card: string) => string} [look]
 */
function cardRow(cards, look = () => "") {
  const known = cards.flatMap((card) => (card ? [spoken(card)] : []));
  const label = known.join(", ") || say("page-review-hidden", { count: cards.length });
  const faces = cards.map((card) =>
    h(`span.${card ? look(card) : ""}`, {}, cardPicture(card, true)),
  );
  return h("span.row", cards.length ? { role: "img", "aria-label": label } : {}, faces);
}

/**
 * @param {Position} position
 * @param {Sight} [sight]
 */
export function openCloth(position, sight = {}) {
  const { places, centre, pile, stock } = position;
  const seats = places.map((_, turn) =>
    seatRow(position, ((sight.own ?? 0) + turn) % places.length, sight),
  );
  const middle =
    pile !== null &&
    h(
      "div.open-seat.middle",
      {},
      cardRow(centre.map(({ card }) => card)),
      h("p", {}, say("vandtia-counts", { stock, pile })),
    );
  return h(`div.open-cloth.${pile === null ? "tricks" : ""}`, {}, middle, seats);
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {Sight} sight
 */
function seatRow({ names, places, centre, pile, to_move }, seat, sight) {
  const { own, isBlind, isChoosing, played = [], best = [] } = sight;
  const { groups, points } = places[seat];
  /** @param {number} group */
  const isHidden = (group) =>
    isBlind && (group === DOWN || (seat !== own && (group !== UP || isChoosing)));
  /** @param {string} card */
  const look = (card) => (best.includes(card) ? "best" : played.includes(card) ? "played" : "");
  const rows = groups.map((cards, group) => {
    if (!cards.length) return null;
    const shown = isHidden(group) ? cards.map(() => null) : cards;
    const heading = group > 0 && say(`vandtia-open-${group === UP ? "up" : "down"}`);
    return h(`div.group-${group}`, {}, heading && h("small", {}, heading), cardRow(shown, look));
  });
  const isTaken = centre.length === places.length;
  const inTrick = isTaken && isBlind ? [] : centre.filter((lying) => lying.seat === seat);
  const trick = cardRow(inTrick.map(({ card }) => card));
  return h(
    `div.open-seat.${seat === to_move ? "to-move" : ""}`,
    {},
    h(
      "p.name",
      {},
      h("b", {}, seat === own ? say("you") : names[seat]),
      points > 0 && ` +${points}`,
    ),
    rows,
    pile === null && h(`div.trick.${isTaken ? "taken" : ""}`, {}, trick),
  );
}

/**
 * @param {number} at
 * @param {number} last
 * @param {(to: number) => void} turnTo
 * @param {Child} [more]
 */
export function stepKeys(at, last, turnTo, more) {
  /** @type {(sign: string, word: string, to: number) => HTMLElement} */
  const key = (sign, word, to) => {
    const isOff = to < 0 || to > last;
    const props = { "aria-label": say(word), "aria-disabled": isOff };
    return button(sign, () => isOff || turnTo(to), "sign", props);
  };
  const keys = [key("‹", "page-review-previous", at - 1), key("›", "page-review-next", at + 1)];
  return h("div.keys.steps", {}, keys, more);
}
