// The club's own cards, and their names.

import { svg } from "../base/dom.js";
import { say } from "../base/words.js";
import { DECK } from "./deck.js";
import { drawing } from "./drawing.js";

export const HEIGHT = 1.42; // of a card, in its widths
const RANKS = "23456789TJQKA";
const SUITS = "CDHS";
const SIGNS = "♣♦♥♠";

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
  const props = { viewBox: "-100 -142 200 284", "aria-hidden": true };
  if (!card) return svg("svg.face.back", props, drawing(DECK, isSmall ? "small-back" : "back"));
  const parts = { rank: `rank-${rankOf(card)}`, pip: card[1], body: `body-${card[0]}`, card };
  return svg(`svg.face.suit-${card[1]}`, props, drawing(DECK, isSmall ? "small" : "face", parts));
}
