// Between the cloth and the hand: what is going on, and the buttons for it. Banners, tips and talk
// all show here, where they can cover nothing.

import { h } from "../../base/dom.js";
import { duration, say } from "../../base/words.js";
import { rankOf } from "../../ui/cards.js";
import { openSheet } from "../../ui/sheet.js";
import { button, lines, nameOf } from "../../ui/widgets.js";
import { isSign } from "../cloth/plates.js";
import { whoTook } from "../cloth/writing.js";
import { hasKind, zoneOf } from "../cloth/zones.js";
import { hasNudging, nudgeKey } from "../nudging.js";
import { standInKey } from "../stand-in.js";
import { colourOf, gestureKeys, saying, talkSheet } from "../talk.js";
import { seatKey, watchKey } from "../watching.js";
import { eagerly } from "./touch.js";

/** @import { Choosing } from "./choosing.js" */
/** @import { Scene } from "../cloth/cloth.js" */
/** @import { Table } from "../table-state.js" */
/** @import { Turn } from "../../club/wire.js" */

/**
 * @typedef {object} Mood
 * @property {string} why the card that was last tapped cannot go
 * @property {boolean} isSlow the club has yet to answer
 * @property {boolean} isAMoment people may want to react
 * @property {boolean} hasRail which shows talk
 * @property {boolean} isUnsettled its buttons have only just taken the place of others
 * @property {boolean} isNew to the touch of the cards
 */

/** @typedef {Scene & {choosing: Choosing}} InPlay */

const QUICK_GESTURES = 2;
const MOST_KEYS = 2;
const TALK_SECONDS = { least: 4, letter: 0.07, most: 10 };
const ONE_LINE = 22; // letters
const HURRY_SECONDS = 30;

/** @type {string[]} */
let inFull = [];

/**
 * @param {InPlay} scene
 * @param {Table} table
 * @param {Mood} mood
 */
export function bar(scene, table, mood) {
  const own = [...moveKeys(scene, mood), ...tableKeys(table)].filter(Boolean);
  const keys = [own.length < MOST_KEYS && hintKey(scene, table), ...own].filter(Boolean);
  if (scene.isLive && scene.view.purpose === "lesson" && scene.view.turn)
    return [teaching(scene.view.turn, scene.choosing, mood), h("div.keys", {}, keys)];
  const [hasRoom, isSmall] = [scene.isLive && keys.length < MOST_KEYS, keys.length > 0];
  const { seats, to_move: toMove } = table.view;
  const playOn =
    hasRoom && toMove.every((seat) => seats[seat].holiday_until) && standInKey(table, isSmall);
  const quick = mood.isAMoment && !keys.length && !playOn && table.may("gesture");
  const aside = playOn || (hasRoom && hasNudging(table.view) && nudgeKey(table, isSmall));
  const { banner } = scene.frame;
  const ask = (mood.isSlow && say("page-sending")) || banner || headline(scene, table);
  const [made, rest] = [madeForYou(scene), notes(scene, mood)];
  // It is cut short where it does not fit, and a tap shows the whole.
  inFull = [ask, mood.why, made, ...rest].filter(Boolean);
  const whole = () =>
    talk && table.may("gesture")
      ? talkSheet(table)
      : openSheet(say("page-at-the-table"), () => [
          lines(table.view.phase === "playing" ? inFull : []),
        ]);
  /** @type {(text: string, look?: string) => HTMLElement | ""} */
  const line = (text, look = "") => text && h(`span.${look}`, {}, text);
  const talk = mood.hasRail ? null : latestTalk(table);
  const text = h(
    `span.${aside && isSmall ? "beside-sign" : ""}`,
    {},
    h(`b.ask.${ask === banner ? "moment" : ""}`, {}, ask),
    line(mood.why, "why"),
    line(made, "made"),
    talk ? [] : rest.map((note) => line(note)),
  );
  return [
    h(
      `button.text.${talk ? (text.textContent.length > ONE_LINE ? "talking" : "talking.freely") : ""}`,
      { onclick: whole, hidden: !text.textContent && !talk },
      text,
      talk,
    ),
    h(
      `div.keys.${aside && isSmall ? "with-sign" : ""}`,
      {},
      quick ? gestureKeys(table).slice(0, QUICK_GESTURES) : [aside, ...keys],
    ),
  ];
}

/**
 * A lesson's idea, and then what to do about it.
 * @param {Turn} turn
 * @param {Choosing} choosing
 * @param {Mood} mood
 */
function teaching({ ask, notes: [idea], was_taken_back: isWrong }, choosing, { why }) {
  const [howToSwap] = tips(choosing, false);
  const said = h(`span.${why || isWrong ? "why" : "idea"}`, {}, why || howToSwap || idea);
  return h("div.text.teaching", { tabindex: 0 }, said, h("b.ask", {}, ask));
}

/**
 * Not while a card is raised, or it would stand where a finger is going for Play.
 * @param {InPlay} scene
 * @param {Table} table
 */
function hintKey({ view: { decision }, isLive, choosing }, table) {
  const isWanted = isLive && table.may("hint") && !choosing.raised.length;
  const ask = () => choosing.isDeaf || table.ask("hint", { decision });
  return isWanted && button(say("page-hint"), ask, "hint", { key: "hint" });
}

/**
 * @param {Scene} scene
 * @param {Table} table
 */
function headline({ view, frame, isLive }, table) {
  if (view.seats[view.seat ?? -1]?.has_stand_in) return say("page-own-holiday");
  if (table.may("back")) return say("standing-away", { timed_out: view.timed_out });
  /** @type {(seat: number, most: number) => string} */
  const clock = (seat, most) => {
    const { deadline } = view.seats[seat];
    const left = deadline === null || !isLive ? Infinity : table.secondsUntil(deadline);
    return left > 0 && left < most ? `\u00a0·\u00a0${duration(left).replace(" ", "\u00a0")}` : "";
  };
  if (isLive && view.turn?.ask) return view.turn.ask + clock(view.seat ?? 0, Infinity);
  const others = frame.toMove.filter((seat) => seat !== view.seat);
  const names = others.map((seat) => nameOf(view.seats[seat])).join(", ");
  const most = view.pace === "live" ? HURRY_SECONDS : Infinity;
  const areAway = others.every((seat) => view.seats[seat].holiday_until && !view.seats[seat].away);
  const waiting = say(areAway ? "page-waiting-for-holiday" : "waiting-for", { names });
  return toldAloud(frame) || (names && waiting + clock(others[0], most));
}

/** @param {Scene["frame"]} frame */
function toldAloud({ event, shifts, zones, isSweep }) {
  // A card in a trick lies before its player, and speaks for itself.
  const isInTrick = shifts.some(({ target }) => zones[target].kind === "trick");
  return (
    (event && (isInTrick || isSweep ? event.outcome : "")) || (!isInTrick && event?.told) || ""
  );
}

/** @param {Scene} scene */
function madeForYou({ view, frame }) {
  const { event } = frame;
  const untold = frame.moves - +(!!event && !frame.banner && toldAloud(frame) === event.told);
  const made = (view.board?.made_for_you ?? []).filter(([number]) => number < untold);
  return made.length ? `${say("for-you")}: ${made.map(([, text]) => text).join(", ")}` : "";
}

/**
 * @param {InPlay} scene
 * @param {Mood} mood
 */
function notes({ view, frame: { last, zones, moves }, isLive, choosing }, mood) {
  const { board, turn } = view;
  if (!isLive || !board) return [];
  const [first, later] = tips(choosing, mood.isNew);
  // By days it was taken while they were away.
  const taken =
    view.pace === "days" && last && last.number >= view.seen && whoTook(view, last).text;
  // A turn does not wait for a banner to be read, and the trick that it was about has gone.
  const banner = !taken && last?.number === moves - 1 && last.shifts.at(-1)?.banner;
  const stock = !hasKind(zones, "pile") && zoneOf(zones, "stock").size;
  // The house rules can fill the bar, and a newcomer needs the tip first.
  const others = view.notes.filter((note) => note !== view.house_rules);
  const rules = others.length < view.notes.length && view.house_rules;
  const all = [first, taken, banner, ...(turn?.notes ?? []), ...others];
  all.push(...(turn?.guidance ?? []), rules, ...board.remarks, later);
  all.push(view.seat === null && view.house_rules);
  return [...all, stock && `${say("cards-stock")} ${stock}`].flatMap((note) => note || []);
}

/**
 * What to do with the cards: one that comes before all other notes, and one that can wait.
 * @param {Choosing} choosing
 * @param {boolean} isNew
 */
function tips({ size, raised, moves, isPoised }, isNew) {
  if (size) return raised.length ? [say("page-tip-replace")] : [];
  if (!isNew || !moves.some(({ cards }) => cards.length)) return [];
  return isPoised ? [say("page-tip-play"), ""] : ["", raised.length ? "" : say("page-tip-raise")];
}

/** @param {Table} table */
function latestTalk(table) {
  // A player's sign shows at their seat.
  const said = table.view.talk.filter((each) => !isSign(each) || each.seat === null).at(-1);
  const { least, letter, most } = TALK_SECONDS;
  if (!said || !table.isBefore(said.at + Math.min(most, least + said.text.length * letter)))
    return null;
  return h("div.bubble", { key: said.at, style: colourOf(said) }, h("span", {}, saying(said)));
}

/**
 * @param {InPlay} scene
 * @param {Mood} mood
 */
function moveKeys({ view, choosing, isLive }, { isUnsettled }) {
  if (!isLive || !view.turn) return [];
  const { labels, habits } = view.turn;
  const { moves, chosenMove, fullestMove, raised, queued } = choosing;
  const play = () => choosing.chosenMove && choosing.play(choosing.chosenMove);
  /** @param {string} label */
  const confirm = (label) =>
    button(label, play, "gold", { ...eagerly(play), "aria-disabled": !chosenMove, key: "confirm" });
  if (choosing.size) return [confirm(labels[moves[0].verb])];
  if (raised.length) {
    const all = fullestMove && `${rankOf(raised[0])} ×${fullestMove.cards.length}`;
    return [confirm(say("page-play")), all && button(all, () => choosing.play(fullestMove))];
  }
  const byVerb = new Map([...moves].reverse().map((move) => [move.verb, move]));
  const bare = [...byVerb.values()].filter(({ cards }) => !cards.length).reverse();
  const look = byVerb.size > bare.length ? "" : "gold";
  return [
    ...bare.map((move) =>
      button(labels[move.verb], () => isUnsettled || choosing.play(move), look, {
        key: move.verb,
        "aria-disabled": isUnsettled,
      }),
    ),
    ...Object.entries(habits).map(([choice, label]) => {
      const isOn = queued === choice;
      return button(label, () => choosing.isDeaf || choosing.queue(isOn ? null : choice), "", {
        "aria-pressed": isOn,
      });
    }),
  ];
}

/** @param {Table} table */
function tableKeys(table) {
  return [
    table.may("back") && button(say("im-back"), () => table.ask("away", { on: false }), "gold"),
    seatKey(table, "gold") || watchKey(table),
    table.may("end-tea") &&
      !table.view.legal.length &&
      button(say("tea-end"), () => table.ask("tea", { on: false })),
  ];
}
