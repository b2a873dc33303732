// One's own holiday: a calendar of the days on which one may be back.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { api } from "../club/api.js";
import { dayOf } from "../club/circles.js";
import { closeSheet, openSheet, redrawSheet } from "../ui/sheet.js";
import { button, lines, once } from "../ui/widgets.js";

/** @import { Me } from "../club/wire.js" */

/**
 * @param {string} label
 * @param {() => unknown} [changed]
 */
export function holidayKey(label, changed = () => {}) {
  return button(label, () => once(async () => holidaySheet(await api("me"), changed)));
}

/**
 * @param {Me} me
 * @param {() => unknown} changed
 */
function holidaySheet({ holiday_until: until, holiday: { about, dates } }, changed) {
  let chosen = until;
  /** @param {string | null} wanted */
  const save = (wanted) =>
    once(async () => {
      await api("me", { holiday_until: wanted });
      closeSheet();
      await changed();
    });
  /** @param {string} date */
  function choose(date) {
    chosen = date;
    redrawSheet();
  }

  openSheet(say("page-holiday"), () => {
    const [wanted, [first, ...rest]] = [chosen, about];
    const label = until ? "page-holiday-change" : "page-holiday-begin";
    return [
      h("p", {}, first),
      dates.length > 0 &&
        calendar(say(until ? "holiday-ask-again" : "holiday-ask"), dates, chosen, choose),
      wanted && wanted !== until
        ? button(say(label, { date: dayOf(wanted, {}) }), () => save(wanted), "primary")
        : until && button(say("holiday-end"), () => save(null), "primary"),
      lines(rest, "small"),
    ];
  });
}

/**
 * @param {string} question
 * @param {string[]} dates one after another
 * @param {string | null} chosen
 * @param {(date: string) => void} choose
 */
function calendar(question, dates, chosen, choose) {
  const weekdays = say("weekdays").split(", ");
  const days = dates.map((date) =>
    button(`${new Date(date).getUTCDate()}`, () => choose(date), "", {
      "aria-pressed": date === chosen,
      "aria-label": dayOf(date),
      style: `grid-column:${new Date(date).getUTCDay() || weekdays.length}`,
    }),
  );
  const ends = new Set([dates[0], dates[dates.length - 1]].map((date) => dayOf(date, {})));
  return h(
    "div.field",
    {},
    h("b", {}, question),
    h("span", {}, [...ends].join(" – ")),
    h(
      "div.calendar",
      { role: "group", "aria-label": question },
      weekdays.map((name) => h("span.small", { "aria-hidden": true }, name)),
      days,
    ),
  );
}
