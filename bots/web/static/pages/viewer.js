// A deal with its cards open, and the keys to step through it: a review's, or the rules' example.
import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { cardPicture, spoken } from "../ui/cards.js";
import { button } from "../ui/widgets.js";

/** @import { Child } from "../base/dom.js" */
/** @import { OpenPosition } from "../club/wire.js" */

/**
 * @typedef {object} Sight
 * @property {number} [own] the reader's seat
 * @property {boolean} [isBlind] only what that seat could see
 * @property {boolean} [isChoosing] and then not yet the others' face-up cards
 * @property {string[]} [played]
 * @property {string[]} [best]
 */

const HELD = ["hand", "up", "down"];
const TOP_OF_THE_PILE = 4;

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
 * @param {OpenPosition} position
 * @param {Sight} [sight]
 */
export function openCloth(position, sight = {}) {
  const { names, zones } = position;
  const seats = names.map((_, turn) =>
    seatRow(position, ((sight.own ?? 0) + turn) % names.length, sight),
  );
  const [pile, stock] = ["pile", "stock"].map((wanted) =>
    zones.find(({ kind }) => kind === wanted),
  );
  const middle =
    pile &&
    h(
      "div.open-seat.middle",
      {},
      cardRow(pile.cards.slice(-TOP_OF_THE_PILE)),
      h("p", {}, say("cards-counts", { stock: stock?.size ?? 0, pile: pile.size })),
    );
  const hasTricks = zones.some(({ kind }) => kind === "trick");
  return h(`div.open-cloth.${hasTricks ? "tricks" : ""}`, {}, middle, seats);
}

/**
 * @param {OpenPosition} position
 * @param {number} seat
 * @param {Sight} sight
 */
function seatRow({ names, zones, headings, to_move }, seat, sight) {
  const { own, isBlind, isChoosing, played = [], best = [] } = sight;
  const theirs = zones.filter((zone) => zone.seat === seat);
  const points = theirs.reduce((sum, zone) => sum + zone.points, 0);
  /** @param {string} kind */
  const isHidden = (kind) =>
    isBlind && (kind === "down" || (seat !== own && (kind !== "up" || isChoosing)));
  /** @param {string} card */
  const look = (card) => (best.includes(card) ? "best" : played.includes(card) ? "played" : "");
  const rows = theirs.map(({ kind, cards }) => {
    if (!cards.length || !HELD.includes(kind)) return null;
    const shown = isHidden(kind) ? cards.map(() => null) : cards;
    const heading = headings[kind];
    return h(`div.group-${kind}`, {}, heading && h("small", {}, heading), cardRow(shown, look));
  });
  const isTaken = zones.every(({ kind, size }) => kind !== "trick" || size);
  const trick = theirs.find(({ kind }) => kind === "trick");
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
    trick &&
      h(`div.trick.${isTaken ? "taken" : ""}`, {}, cardRow(isTaken && isBlind ? [] : trick.cards)),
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
