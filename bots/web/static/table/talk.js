// Talk at the table: gestures for everyone, and lines among friends.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { button, form, toast } from "../ui/widgets.js";

/** @import { Table } from "./table-state.js" */

const GESTURES = ["clap", "gasp", "laugh", "shake", "smile"];
const PHRASES = ["well-played", "close-one"];
const LONGEST_LINE = 200;

/** @type {WeakMap<Table, number>} */
const readUntil = new WeakMap();
let isSending = false;

/** @param {Table} table */
export function hasUnreadTalk(table) {
  const { talk, seat } = table.view;
  const read = readUntil.get(table) ?? 0;
  return talk.some((said) => !said.gesture && said.seat !== seat && said.at > read);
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
    return button(say(`phrase-${phrase}`), make, phrases === GESTURES ? "sign" : "");
  });
}

/**
 * What was typed stays until the club has taken it.
 * @param {string} label
 * @param {(line: string) => Promise<boolean>} send
 */
export function lineForm(label, send) {
  const props = { name: "line", maxlength: LONGEST_LINE, required: true, autocomplete: "off" };
  return form(
    "line",
    async (fields, sent) => {
      if (isSending) return;
      isSending = true;
      if (await send(`${fields.get("line")}`)) sent.reset();
      isSending = false;
    },
    h("input", { ...props, "aria-label": label, placeholder: label }),
    h("button.key", {}, say("page-say")),
  );
}

/**
 * @param {Table} table
 * @param {number} [most]
 */
export function talkLog(table, most = Infinity) {
  const { talk } = table.view;
  readUntil.set(table, talk.at(-1)?.at ?? 0);
  const rows = talk
    .slice(-most)
    .map(({ name, text, at }) => h("p", { key: at }, h("b", {}, `${name}: `), text));
  return rows.length > 0 && h("div.said", { tabindex: 0 }, h("div", { role: "log" }, rows));
}

/** @param {Table} table */
export function talkSheet(table) {
  openSheet(say("page-talk"), () => [
    talkLog(table) || h("p.small", {}, say("talk-none")),
    h("div.keys", {}, gestureKeys(table, closeSheet)),
    h("div.keys", {}, gestureKeys(table, closeSheet, PHRASES)),
    table.may("talk")
      ? lineForm(say("page-line"), (line) => table.ask("talk", { line }))
      : h("p.small", {}, say("page-strangers")),
    h("div.keys.quiet", {}, ...table.company.map((seat) => muteKey(table, seat)), reportKey(table)),
  ]);
  table.changed(); // what was unread has been read
}

/** @param {Table} table */
export function reportKey(table) {
  /** @param {number} seat */
  const report = async (seat) => {
    closeSheet();
    if (await table.ask("report", { seat })) toast(say("report-taken"));
  };
  const others = table.view.seats.flatMap(({ name, club, former }, seat) =>
    seat === table.view.seat || (club && !former) ? [] : [{ seat, name: club ? former : name }],
  );
  const open = () =>
    openSheet(say("report-whom"), () => [
      h("p", {}, say("report-about")),
      h("div.keys", {}, ...others.map(({ seat, name }) => button(name, () => report(seat)))),
    ]);
  return table.view.seat !== null && others.length > 0 && button(say("report"), open);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function muteKey(table, seat) {
  const [{ name }, muted] = [table.view.seats[seat], table.view.muted.includes(seat)];
  const label = say(muted ? "unmute-talk" : "mute-talk", { name });
  return button(label, () => table.ask("mute", { seat, on: !muted }));
}
