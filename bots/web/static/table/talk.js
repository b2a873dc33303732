// Talk at the table: gestures for everyone, and lines among friends.

import { h } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { token } from "../club/api.js";
import { portrait } from "../ui/portraits.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { button, form } from "../ui/widgets.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Table } from "./table-state.js" */
/** @import { View } from "../club/wire.js" */

const GESTURES = ["clap", "gasp", "laugh", "shake", "smile"];
const PHRASES = ["well-played", "close-one"];
const LONGEST_LINE = 200;
const TALK_SECONDS = 20;
const TABLES_REMEMBERED = 30;

/** @type {Record<string, string>} unsent lines, by who wrote them, where, and in which field */
const drafts = {};
let isSending = false;

/** The moments of the lines that were last read, each at some table. A moment names no table. */
const marks = () => recall("read").split(" ");

/** @param {Table} table */
export function hasUnreadTalk({ view: { talk } }) {
  const read = marks();
  const since = talk.map(({ at }) => read.includes(`${at}`)).lastIndexOf(true);
  return talk.slice(since + 1).some((said) => !said.gesture && !said.own);
}

/**
 * @param {Table} table
 * @param {() => void} [then]
 */
export function gestureKeys(table, then, phrases = GESTURES) {
  return phrases.map((phrase) => {
    const make = () => {
      then?.();
      table.ask("talk", { phrase });
    };
    return button(say(`phrase-${phrase}`), make, phrases === GESTURES ? "sign" : "", {
      key: phrase,
    });
  });
}

/**
 * What was typed stays until the club has taken it, whatever is closed meanwhile.
 * @param {string} place the code of a table, or of the circle whose gathering shares its talk
 * @param {string} label
 * @param {(line: string) => Promise<boolean>} send
 */
export function lineForm(place, label, send) {
  const draft = `${token()} ${place} ${label}`;
  const box = h("input", {
    ...{ name: "line", maxlength: LONGEST_LINE, required: true, autocomplete: "off", dir: "auto" },
    ...{ "aria-label": label, placeholder: label },
    oninput: ({ target }) => (drafts[draft] = target.value),
  });
  return form(
    "line",
    async (fields, sent) => {
      if (isSending) return;
      isSending = true;
      if (await send(`${fields.get("line")}`)) {
        drafts[draft] = "";
        sent.reset();
      }
      isSending = false;
    },
    Object.assign(box, { value: drafts[draft] ?? "" }),
    h("button.key", {}, say("page-say")),
  );
}

/**
 * Each part in its own direction.
 * @param {{name: string, text: string, to?: string}} said
 */
export function saying({ name, to, text }) {
  const who = h("b", {}, h("bdi", {}, name), to && " → ", to && h("bdi", {}, to), ": ");
  return [who, h("span.words", { dir: "auto" }, text)];
}

/** @param {{seat: number | null}} said */
export const colourOf = ({ seat }) =>
  `--seat:var(--${seat === null ? "chalk-faint" : `seat-${seat}`})`;

/**
 * @param {View} view
 * @param {{seat: number | null, person?: number | null, name: string, text: string, to?: string}} said
 * @param {string | number} key
 */
export function speech(view, said, key) {
  const who =
    view.seats[said.seat ?? -1] ??
    [...view.watchers, ...view.voices].find(({ person }) => person === said.person);
  const face = h("span", {}, portrait(who?.portrait ?? ""));
  return h("div.speech", { key, style: colourOf(said) }, face, h("p", {}, saying(said)));
}

/**
 * For the paper beside the cloth, the newest first.
 * @param {Table} table
 */
export function justSaid(table) {
  const latest = table.view.talk.filter(({ at }) => table.isBefore(at + TALK_SECONDS)).reverse();
  const rows = latest.map((said) => speech(table.view, said, said.at));
  return rows.length > 0 && h("div", { role: "log" }, rows);
}

/**
 * Whatever is drawn by this has been read.
 * @param {Table} table
 * @param {() => void} [gestured]
 * @returns {Child[]}
 */
export function conversation(table, gestured) {
  const { view } = table;
  const [read, moments] = [marks(), view.talk.map(({ at }) => `${at}`)];
  if (moments.length && !read.includes(moments[moments.length - 1])) {
    const others = read.filter((at) => !moments.includes(at));
    remember("read", [...others, moments.at(-1)].slice(-TABLES_REMEMBERED).join(" "));
  }
  const rows = view.talk.map((said) => speech(view, said, said.at));
  const log = h("div", { role: "log" }, rows.length ? rows : h("p.small", {}, say("talk-none")));
  const place = (view.gathering && view.circle?.code) || view.code;
  const mayGesture = table.may("gesture");
  return [
    h("div.said", { tabindex: 0 }, log),
    mayGesture && h("div.keys", {}, gestureKeys(table, gestured)),
    table.may("talk")
      ? lineForm(place, say("page-line"), (line) => table.ask("talk", { line }))
      : mayGesture && h("p.small", {}, say("page-strangers")),
    mayGesture &&
      (gestured || !table.may("talk")) &&
      h("div.keys", {}, gestureKeys(table, gestured, PHRASES)),
  ];
}

/** @param {Table} table */
export function talkSheet(table) {
  openSheet(say("page-talk"), () => conversation(table, closeSheet));
  table.changed(); // what was unread has been read
}

/**
 * A lobby's latest line, in a room that never changes, so that no button moves from under a finger.
 * @param {Table} table
 */
export function lastSaid(table) {
  const said = table.view.talk.at(-1);
  const words = said ? saying(said) : `💬 ${say("page-line")}`;
  const props = { onclick: () => talkSheet(table), style: said && colourOf(said) };
  const line = h("span", { "aria-live": "polite" }, words);
  return table.maySpeak && h("button.key.last-said", props, line);
}
