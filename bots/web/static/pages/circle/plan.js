// Planning an evening, and choosing a circle's usual game.

import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { api } from "../../club/api.js";
import { timeOf } from "../../club/circles.js";
import { GAMES } from "../../club/games.js";
import { closeSheet, openSheet, redrawSheet } from "../../ui/sheet.js";
import { button, choiceOf, field, form, link, once, toggle } from "../../ui/widgets.js";
import { ruleRows } from "../play-now.js";

/** @import { Circle, Me } from "../../club/wire.js" */
/** @import { Visit } from "../circle.js" */

const [FRIDAY, USUAL_HOUR] = [5, "19:00"];

/** @param {Visit} visit */
export function planSheet(visit) {
  return once(async () => {
    const { evening, today, zone_label: zone } = visit.circle;
    const old = evening?.resting ? null : evening;
    const [date, time] = old?.local.split("T") ?? [fridayAfter(today), USUAL_HOUR];
    const [plan, usual] = [
      { date, time, weekly: old?.weekly ?? true },
      await chooser(visit.circle),
    ];
    const local = () => `${plan.date}T${plan.time}`;

    /** @param {"date" | "time"} name */
    const native = (name) =>
      field(say(`page-evening-${name}`), {
        ...{ name, type: name, required: true, dir: null, min: name === "date" && today },
        value: name === "date" ? date : time,
        oninput: ({ target }) => {
          plan[name] = target.value;
          redrawSheet();
        },
      });
    const flip = () => {
      plan.weekly = !plan.weekly;
      redrawSheet();
    };
    const save = async () => {
      // An evening that has not been moved stays on its planner's clocks.
      const when = old?.local === local() ? { at: old.at, zone: old.zone } : { local: local() };
      if (await visit.ask("evening", { ...when, weekly: plan.weekly, ...usual.chosen }))
        closeSheet();
    };
    const isDay = () => /^\d{4}-.*T\d/.test(local());
    openSheet(say(old ? "page-move-evening" : "plan-evening"), () => [
      form(
        "stack.plan",
        save,
        h("div.plan-when", {}, native("date"), native("time")),
        h(
          "div",
          {},
          h("p.figures", {}, isDay() && timeOf(local())),
          h("p.small", {}, link("you/settings", say("page-time-in", { zone }))),
        ),
        toggle(say("page-every-week"), plan.weekly, flip),
        ...usual.fields(),
        old && old.local !== local() && h("p.note", {}, say("page-move-evening-about")),
        h("button.key.primary", {}, say(old ? "page-save" : "page-plan-it")),
      ),
    ]);
  });
}

/** @param {Visit} visit */
export function usualSheet(visit) {
  return once(async () => {
    const usual = await chooser(visit.circle);
    const save = async () => (await visit.ask("usual", usual.chosen)) && closeSheet();
    openSheet(say("page-usual-game"), () => [
      h("p.small", {}, say("page-usual-game-about")),
      ...usual.fields(),
      button(say("page-save"), save, "primary"),
    ]);
  });
}

/**
 * A game, and the options that it declares.
 * @param {Circle} circle
 */
async function chooser({ game, rules }) {
  /** @type {Me} */
  const { play_now: declared } = await api("me");
  const chosen = { game, options: rules[game] };
  /** @param {Partial<typeof chosen>} change */
  const set = (change) => {
    Object.assign(chosen, change);
    redrawSheet();
  };
  const fields = () => [
    choiceOf(
      say("page-game"),
      GAMES.map(({ name }) => [name, say(name)]),
      chosen.game,
      (name) => name === chosen.game || set({ game: name, options: rules[name] }),
    ),
    ruleRows(declared[chosen.game].choices, chosen.options, (options) => set({ options })),
  ];
  return { chosen, fields };
}

/** @param {string} today */
function fridayAfter(today) {
  const day = new Date(`${today}T00:00Z`);
  day.setUTCDate(day.getUTCDate() + ((FRIDAY - day.getUTCDay() + 6) % 7) + 1);
  return day.toISOString().slice(0, 10);
}
