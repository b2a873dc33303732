// A seat at the table: its face with the clock around it, its name, its score and its cards.

import { h, svg } from "../../base/dom.js";
import { figure, say, signed } from "../../base/words.js";
import { dayOf } from "../../club/circles.js";
import { cardPicture, spoken } from "../../ui/cards.js";
import { portrait } from "../../ui/portraits.js";
import { boxOf, placed } from "./layout.js";
import { glyph } from "./glyphs.js";
import { hasKind, zoneOf } from "./zones.js";

/** @import { Scene } from "./cloth.js" */
/** @import { Box, Place } from "./seating.js" */
/** @import { Table } from "../table-state.js" */

/**
 * All that a plate shows, so that it is drawn only when this has changed.
 * @typedef {object} Sitter
 * @property {number} seat
 * @property {string} name
 * @property {string | null} portrait null for an empty chair
 * @property {boolean} [isClub]
 * @property {string} [look]
 * @property {number | null} [clock] the share of their time that is left, on their turn
 * @property {number | null} [score]
 * @property {number} [backs]
 * @property {boolean} [isCounted] their number matters
 * @property {string[]} [taken]
 * @property {string[]} [prizes] those of the taken cards that are a gain
 * @property {number} [points]
 * @property {string} [sign]
 * @property {string} [state] what the sign says, for a screen reader
 */

const RING_STEPS = 60;
const GESTURE_SECONDS = 5;
const MOST_BACKS = 7;
const MOST_EDGES = 4;
const LONG_NAME = 9;

/**
 * @param {Scene} scene
 * @param {Table} table
 * @param {number} number
 * @returns {Sitter}
 */
export function sitter({ view, frame, stage }, table, number) {
  const [seat, { zones }, isOwn] = [view.seats[number], frame, number === view.seat];
  if (!seat) return { seat: number, name: say("page-free-seat"), portrait: null, look: "empty" };
  const name = isOwn && !view.lobby ? say("you") : seat.name;
  const plain = { seat: number, name, portrait: seat.portrait, isClub: seat.club };
  const said = view.talk.filter((each) => each.seat === number).at(-1);
  const spoke =
    said && table.isBefore(said.at + GESTURE_SECONDS) ? (isSign(said) ? said.text : "💬") : "";
  if (stage !== "play" && !view.summary) return { ...plain, sign: spoke };
  const { marked: taken, points } = zoneOf(zones, "taken", number);
  const isToMove = frame.toMove.includes(number);
  const left =
    isToMove && seat.deadline !== null
      ? table.secondsUntil(seat.deadline, view.turn_seconds / RING_STEPS) / view.turn_seconds
      : 1;
  const cards = Object.values(zones)
    .filter((zone) => zone.seat === number && zone.kind !== "taken")
    .reduce((sum, zone) => sum + zone.size, 0);
  const inHand = isOwn ? 0 : zoneOf(zones, "hand", number).size;
  const isOut = view.keeps_tally && hasKind(zones, "hand") && !cards;
  const isWinner =
    view.phase === "afterword" &&
    stage === "results" &&
    !view.keeps_tally &&
    view.scores[number] === Math.min(...view.scores);
  const [sign, state] =
    (spoke && [spoke, ""]) ||
    (seat.holiday_until && [
      "🌴",
      say("page-on-holiday", { date: dayOf(seat.holiday_until, {}) }),
    ]) ||
    (seat.away && ["💤", say("page-away")]) ||
    (seat.absent && ["⏳", say("page-absent")]) ||
    (isOut && ["🎉", say("page-out")]) ||
    (isWinner && ["🏆", ""]) ||
    (stage === "results" && view.phase === "interval" && seat.ready && ["👍", say("page-ready")]) ||
    [];
  return {
    ...plain,
    look: seat.away || seat.absent ? "away" : isWinner ? "winner" : "",
    clock: isToMove ? Math.max(0, Math.min(1, Math.ceil(left * RING_STEPS) / RING_STEPS)) : null,
    score: view.keeps_tally ? null : frame.scores[number],
    backs: stage === "play" ? inHand : cards,
    isCounted: view.keeps_tally,
    // What a deal has cost is not always what was taken in it.
    ...(stage === "play"
      ? { taken, prizes: taken.filter((card) => view.powers[card]), points }
      : { points: view.keeps_tally ? 0 : view.results.at(-1)?.[number] }),
    sign,
    state,
  };
}

/** @param {{gesture: boolean, text: string}} said */
export const isSign = ({ gesture, text }) => gesture && [...text].length < 3;

/**
 * @param {Sitter} who
 * @param {Place} place
 * @param {() => unknown} onclick
 */
export function plate(who, { box, face, name, before, align }, onclick) {
  const { clock = null, score = null, backs = 0, taken = [], prizes = [], points = 0 } = who;
  // What was taken may cancel out.
  const [spoils, hasSpoils] = [heaps(taken, prizes), points !== 0 || taken.length > 0];
  /** @param {Box} part */
  const within = (part) => placed({ ...part, left: part.left - box.left, top: part.top - box.top });
  const fan = Array.from({ length: Math.min(backs, MOST_BACKS) }, (_, n) => {
    const turn = (n - (Math.min(backs, MOST_BACKS) - 1) / 2) * 11;
    return h("i", { style: `transform:rotate(${turn}deg)` });
  });
  const ring = svg("circle", {
    cx: 50,
    cy: 50,
    r: 46,
    pathLength: 1,
    "stroke-dasharray": `${clock} 1`,
  });
  const aloud = [
    who.isClub && say("page-computer"),
    score !== null && `${say("page-score")} ${figure(score)}`,
    hasSpoils && `${say("page-this-deal")} ${figure(points)}`,
    ...spoils.flatMap((heap) => heap.slice(-1)).map(spoken),
    backs > 0 && say("in-hand", { count: backs }),
    who.state,
  ];
  const looks = [align, who.look, clock !== null && "to-move", (clock ?? 1) < 0.25 && "late"];
  return h(
    `button.plate.${looks.filter(Boolean).join(".")}`,
    {
      style: `${placed(box)};--seat:var(--seat-${who.seat});--face:${face.width}px`,
      "aria-current": clock !== null,
      onclick,
    },
    h(
      "span.head",
      { style: within(boxOf(face, face.width)), "aria-hidden": true },
      h(
        "span",
        { key: `${who.portrait}` },
        who.portrait === null ? glyph("chair") : portrait(who.portrait),
      ),
      clock !== null && svg("svg.ring", { viewBox: "0 0 100 100" }, ring),
      backs > 0 && h("span.backs", {}, fan),
      backs > 0 && who.isCounted && h("b.figure.held", {}, `${backs}`),
      score !== null && h("b.figure", {}, figure(score)),
      who.sign && h("span.gesture", { key: who.sign }, who.sign),
    ),
    h(
      "span.name",
      { style: within(name) },
      h(
        `span.${who.name.length > LONG_NAME ? "long" : ""}`,
        {},
        who.isClub && glyph("computer"),
        h("bdi", {}, who.name),
      ),
    ),
    h("span.unseen", {}, aloud.filter(Boolean).join(", ")),
    hasSpoils &&
      h(
        "span.spoils",
        { style: within(before), "aria-hidden": true },
        spoils.map((heap) =>
          h(
            `span.${prizes.includes(heap[0]) ? "prize" : ""}`,
            { key: heap[0][1] },
            heap.map((card) => h("i", { key: card }, cardPicture(card, true))),
          ),
        ),
        h(`b.${points < 0 ? "gain" : ""}`, {}, signed(points)),
      ),
  );
}

/**
 * One for each suit, which shows its last card and, if there is room, the edges of a few more.
 * @param {string[]} cards
 * @param {string[]} prizes these come last
 */
function heaps(cards, prizes) {
  const sorted = [...cards.filter((card) => !prizes.includes(card)), ...prizes];
  const suits = [...new Set(sorted.map((card) => card[1]))];
  const shown = suits.length > 2 ? 1 : MOST_EDGES;
  return suits.map((suit) => sorted.filter((card) => card[1] === suit).slice(-shown));
}
