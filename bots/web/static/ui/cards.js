// The club's own cards, and their names.

import { svg } from "../base/dom.js";
import { say } from "../base/words.js";

export const HEIGHT = 1.42; // of a card, in its widths
const RANKS = "23456789TJQKA";
const SUITS = "CDHS";
const SIGNS = "♣♦♥♠";
// Each in a square of 100.
const PIPS = [
  "M50 4a21 21 0 0 0-15 36 21 21 0 1 0 10 30c-1 12-5 20-13 27h36c-8-7-12-15-13-27a21 21 0 1 0 10-30A21 21 0 0 0 50 4z",
  "M50 2Q66 28 88 50 66 72 50 98 34 72 12 50 34 28 50 2z",
  "M50 92C20 66 4 50 4 31 4 16 15 7 28 7c10 0 18 6 22 15 4-9 12-15 22-15 13 0 24 9 24 24 0 19-16 35-46 61z",
  "M50 3C22 30 6 42 6 59c0 12 9 20 20 20 8 0 15-4 19-10-1 12-5 21-13 28h36c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 20-8 20-20C94 42 78 30 50 3z",
];
/** @type {Record<string, {hair: string, hat: string}>} */
const COURT = {
  J: {
    hair: "M50 58h32c3 8 3 17 0 22H50c-3-5-3-14 0-22z",
    hat: "M48 61c-3-12 7-19 20-18 4-9 13-14 23-13-1 8-6 14-13 16 6 3 8 9 6 15z",
  },
  Q: {
    hair: "M51 56h30c8 14 4 24 10 38-14 8-36 8-50 0 6-14 2-24 10-38z",
    hat: "M51 59l-4-15q8 6 12-4 4 4 7-8 3 12 7 8 4 10 12 4l-4 15q-15-5-30 0z",
  },
  K: {
    hair: "M50 58h32c4 16-3 34-16 42-13-8-20-26-16-42z",
    hat: "M49 60l-4-25 11 11 10-16 10 16 11-11-4 25z",
  },
};

/** @param {string} card as in "QS" */
export function rankOf(card) {
  return say("ranks").split(" ")[RANKS.indexOf(card[0])];
}

/**
 * With each card that it writes spelt out, for a screen reader.
 * @param {string} text
 */
export function aloud(text) {
  const ranks = say("ranks").split(" ");
  const card = `(${ranks.join("|")})([${SIGNS}])`;
  const listed = text.replace(new RegExp(`${card}(?= ${card})`, "g"), "$&,");
  return listed.replace(new RegExp(card, "g"), (_, rank, sign) =>
    spoken(RANKS[ranks.indexOf(rank)] + SUITS[SIGNS.indexOf(sign)]),
  );
}

/**
 * For a screen reader.
 * @param {string} card
 */
export function spoken(card) {
  const rank = say("page-rank-names").split(", ")[RANKS.indexOf(card[0])];
  const suit = say("page-suit-names").split(", ")[SUITS.indexOf(card[1])];
  return say("page-card", { rank, suit });
}

/**
 * @param {string | null} card null for a back
 * @param {boolean} [isSmall] then it is all index
 */
export function cardPicture(card, isSmall = false) {
  const props = { viewBox: "0 0 100 142", "aria-hidden": true };
  if (!card) {
    const frame = svg("rect", { x: 9, y: 9, width: 82, height: 124, rx: 5 });
    const lozenge = svg("path", { d: "M50 30l28 41-28 41-28-41zM50 52l13 19-13 19-13-19z" });
    return svg("svg.face.back", props, frame, lozenge);
  }
  const [rank, pip] = [rankOf(card), PIPS[SUITS.indexOf(card[1])]];
  /** @type {(x: number, y: number, size: number, look?: string) => SVGElement} */
  const suit = (x, y, size, look = "") =>
    svg(`path.${look}`, { d: pip, transform: `translate(${x} ${y}) scale(${size / 100})` });
  /** @type {(x: number, y: number, size: number) => SVGElement} */
  const index = (x, y, size) => {
    const squeezed = rank.length > 1 && { textLength: size, lengthAdjust: "spacingAndGlyphs" };
    return svg("text", { x, y, "font-size": size, ...squeezed }, rank);
  };
  const face = `svg.face.suit-${card[1]}`;
  if (isSmall) return svg(face, props, index(50, 64, 68), suit(20, 74, 60));
  const court = COURT[card[0]];
  const body = court
    ? [
        svg("path", { d: "M38 135c0-28 10-45 28-45s28 17 28 45z" }),
        svg("path.hair", { d: court.hair }),
        svg("ellipse.skin", { cx: 66, cy: 69, rx: 12, ry: 14 }),
        svg("path.features", { d: "M61 67v2M71 67v2M62 76q4 3 8 0" }),
        svg("path.gold", { d: court.hat }),
        suit(54, 106, 24, "badge"),
      ]
    : [suit(36, 76, 58)];
  return svg(face, props, index(20.5, 33, 34), suit(7, 38, 27), body);
}
