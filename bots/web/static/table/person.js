// What lies behind a tap on a seat.

import { h } from "../base/dom.js";
import { figure, say } from "../base/words.js";
import { dayOf } from "../club/circles.js";
import { cardPicture, spoken } from "../ui/cards.js";
import { portrait } from "../ui/portraits.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { button, lines, link, toast } from "../ui/widgets.js";
import { zoneOf } from "./cloth/zones.js";
import { wordSheet } from "./afterword.js";
import { nudgeKey } from "./nudging.js";
import { standInKey } from "./stand-in.js";

/** @import { Table } from "./table-state.js" */

/**
 * @param {Table} table
 * @param {number} seat
 */
export function personSheet(table, seat) {
  const { name, club } = table.view.seats[seat];
  let [count, isStale] = [0, false];
  openSheet(name, () => {
    const { view } = table;
    // Seats change hands, and in a lobby they move up, so that a namesake may come to sit here.
    isStale ||= view.seats.length < count || view.seats[seat].name !== name;
    count = view.seats.length;
    if (isStale) return [h("p", {}, say("page-refused-stale"))];
    const { portrait: face, authority, away, absent, holiday_until } = view.seats[seat];
    const { marked, points } = zoneOf(view.zones, "taken", seat);
    const facts = [
      club && say("page-computer-about", { level: say(`level-${view.level}`) }),
      authority > 0 && say("authority", { count: authority }),
      holiday_until && say("page-on-holiday", { date: dayOf(holiday_until, {}) }),
      (away && say("page-away")) || (absent && say("page-absent")),
      !view.lobby &&
        `${say(view.keeps_tally ? "page-losses" : "page-total")}: ${figure(view.scores[seat])}`,
      view.phase === "playing" &&
        (points !== 0 || marked.length > 0) &&
        `${say("page-this-deal")}: ${figure(points)}`,
    ];
    const head = h("span", { style: `--seat:var(--seat-${seat})` }, portrait(face));
    const cards = marked.map((card) =>
      h("i", { role: "img", "aria-label": spoken(card) }, cardPicture(card, true)),
    );
    return [
      h("div.person", {}, head, lines(facts.flatMap((fact) => fact || []))),
      cards.length > 0 && h("div.persons-cards", {}, cards),
      ...(seat === view.seat
        ? [link("you", say("page-change-portrait"), "key")]
        : dealings(table, seat)),
    ];
  });
}

/**
 * @param {Table} table
 * @param {number} seat another's
 */
function dealings(table, seat) {
  const { view } = table;
  const [{ name, club, former, absent }, isMuted] = [view.seats[seat], view.muted.includes(seat)];
  if (!table.isInCompany) return [];
  const remove = () => table.ask("remove", { seat, version: view.version });
  return [
    !club &&
      table.may("words") &&
      button(say("warm-word"), () => wordSheet(table, seat), "primary"),
    !club && view.to_move.includes(seat) && nudgeKey(table),
    absent && view.seat !== null && replaceKey(table, seat),
    view.seats[seat].holiday_until && !view.seats[seat].away && standInKey(table),
    !club && table.maySpeak && muteKey(table, name, { seat }, isMuted),
    (view.lobby ? table.maySpeak : !club || former) &&
      reportKey(table, club ? former : name, { seat }),
    table.may("arrange") &&
      asking(`${say("remove")}: ${name}`, "page-remove-ask", "page-remove", "cancel-keep", remove),
  ];
}

/** @type {(label: string, question: string, yes: string, no: string, proceed: () => unknown) => HTMLElement} */
const asking = (label, question, yes, no, proceed) =>
  button(label, () => confirmFirst(label, say(question), [say(yes), say(no)], proceed));

/** @typedef {{seat: number} | {person: number}} Whom */

/**
 * @param {Table} table
 * @param {string} name
 * @param {Whom} whom
 * @param {boolean} isMuted
 */
export function muteKey(table, name, whom, isMuted) {
  const flip = () => table.ask("mute", { ...whom, on: !isMuted });
  return button(say(isMuted ? "unmute-talk" : "mute-talk", { name }), flip);
}

/**
 * @param {Table} table
 * @param {string} name
 * @param {Whom} whom
 */
export function reportKey(table, name, whom) {
  const { lobby, version } = table.view;
  const body = lobby && "seat" in whom ? { ...whom, version } : whom;
  const report = async () => (await table.ask("report", body)) && toast(say("report-taken"));
  return asking(`${say("report")}: ${name}`, "report-about", "page-report", "page-not-now", report);
}

/**
 * @param {Table} table
 * @param {number} seat of someone who has not come
 */
export function replaceKey(table, seat) {
  const label = say("replace", { name: table.view.seats[seat].name });
  return button(label, () =>
    confirmFirst(label, say("page-replace-ask"), [say("page-replace"), say("page-wait")], () =>
      table.ask("replace", { seat }),
    ),
  );
}
