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
    const [plan, usual] = [{ date, time, weekly: old?.weekly ?? true }, await chooser(visit)];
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
    const usual = await chooser(visit);
    const save = async () => (await visit.ask("usual", usual.chosen)) && closeSheet();
    openSheet(say("page-usual-game"), () => [
      h("p.small", {}, say("page-usual-game-about")),
      ...usual.fields(),
      button(say("page-save"), save, "primary"),
    ]);
  });
}

/**
 * A game, and the options that it declares. What is not touched here stays as the circle has it,
 * since a friend may change it meanwhile.
 * @param {Visit} visit
 */
async function chooser(visit) {
  /** @type {Me} */
  const { play_now: declared } = await api("me");
  /** @type {{game?: string, options?: Circle["rules"][string]}} */
  const chosen = {};
  /** @param {typeof chosen} change */
  const set = (change) => {
    Object.assign(chosen, change);
    redrawSheet();
  };
  function fields() {
    const { game = visit.circle.game, options = visit.circle.rules[game] } = chosen;
    return [
      choiceOf(
        say("page-game"),
        GAMES.map(({ name }) => [name, say(name)]),
        game,
        (name) => name === game || set({ game: name, options: undefined }),
      ),
      ruleRows(declared[game].choices, options, (options) => set({ game, options })),
    ];
  }
  return { chosen, fields };
}

/** @param {string} today */
function fridayAfter(today) {
  const day = new Date(`${today}T00:00Z`);
  day.setUTCDate(day.getUTCDate() + ((FRIDAY - day.getUTCDay() + 6) % 7) + 1);
  return day.toISOString().slice(0, 10);
}
