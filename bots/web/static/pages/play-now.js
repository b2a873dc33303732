// Play now, and what this browser remembers of how its person likes it.

import { h } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { api, Refusal } from "../club/api.js";
import { LEVELS } from "../club/games.js";
import { closeSheet, openSheet, redrawSheet } from "../ui/sheet.js";
import { button, choiceOf, toggle } from "../ui/widgets.js";

/** @import { Pick, PlayNow, View } from "../club/wire.js" */

/** @typedef {{level?: string, seats?: number, options?: Pick["options"]}} Liking */

/**
 * The level is one for all games.
 * @param {string} game
 * @returns {Liking}
 */
function likingFor(game) {
  const level = LEVELS.find((each) => each === recall("level"));
  try {
    return { ...JSON.parse(recall(`liking ${game}`)), level };
  } catch {
    return { level };
  }
}

/**
 * @param {string} game
 * @returns {Promise<View>}
 */
export async function playNow(game) {
  const { level, seats, options } = likingFor(game);
  const usual = { game, start: true, level };
  try {
    return await api("tables", { ...usual, options, club_players: seats && seats - 1 });
  } catch (error) {
    const isRefused = error instanceof Refusal && [409, 422].includes(error.status);
    if (!isRefused || !recall(`liking ${game}`)) throw error;
    // The club may have been upgraded, and no longer take what was remembered.
    const view = await api("tables", usual);
    remember(`liking ${game}`, "");
    return view;
  }
}

/** @param {string} game */
export function likingInWords(game) {
  const { level, seats, options } = likingFor(game);
  const chosen = [
    level && say(`level-${level}`),
    seats && say("page-adjusted-seats", { count: seats }),
    Object.keys(options ?? {}).length && say("page-adjusted-rules"),
  ].filter(Boolean);
  return chosen.length ? `🤖 ${chosen.join(" · ")}` : say("page-play-now-about");
}

/**
 * @param {string} game
 * @param {() => void} changed
 */
export async function adjustSheet(game, changed) {
  /** @type {PlayNow} */
  const usual = (await api("me")).play_now[game];

  /** @param {Liking} change */
  function set(change) {
    const { level = "", ...rest } = { ...likingFor(game), ...change };
    remember("level", level);
    remember(`liking ${game}`, JSON.stringify(rest));
    redrawSheet();
    changed();
  }

  openSheet(`${say("page-play-now")}: ${say(game)}`, () => {
    const { level = usual.level, seats = usual.usual_seats } = likingFor(game);
    return [
      h(
        "div.levels",
        {},
        choiceOf(
          say("page-level"),
          LEVELS.map((each) => [each, say(`level-${each}`)]),
          level,
          (level) => set({ level }),
        ),
      ),
      usual.seat_counts.length > 1 &&
        choiceOf(
          say("page-adjust-seats"),
          usual.seat_counts.map((count) => [count, `${count}`]),
          seats,
          (seats) => set({ seats }),
        ),
      ruleRows(usual.rules, likingFor(game).options ?? {}, (options) => set({ options })),
      h("p.small", {}, say("page-adjust-about")),
      button(say("page-adjusted"), closeSheet, "primary"),
    ];
  });
}

/**
 * @param {PlayNow["rules"]} declared
 * @param {Pick["options"]} options only those that are not as usual
 * @param {(options: Pick["options"]) => void} set
 */
export function ruleRows(declared, options, set) {
  /** @param {Pick[]} row */
  function rule(row) {
    const picked = row.find((pick) =>
      Object.entries(pick.options).every(([name, value]) => options[name] === value),
    );
    const others = Object.entries(options).filter(
      ([name]) => !row.some((pick) => name in pick.options),
    );
    /** @param {Pick | false | undefined} pick none for what is usual */
    const choose = (pick) => set({ ...Object.fromEntries(others), ...(pick && pick.options) });
    const [first] = row;
    if (first.is_switch) {
      return toggle(first.label, first.on !== !!picked, () => choose(!picked && first));
    }
    return choiceOf(
      say("page-adjust-rules"),
      row.map((pick) => [pick, pick.label]),
      picked ?? row.find((pick) => pick.on),
      (pick) => choose(!pick?.on && pick),
    );
  }

  return h("div.stack.liking", {}, declared.map(rule));
}
