// Play now, and what this browser remembers of how its person likes it.

import { h } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { api, Refusal } from "../club/api.js";
import { LEVELS } from "../club/games.js";
import { houseRuleSwitches } from "../ui/house-rules.js";
import { closeSheet, openSheet, redrawSheet } from "../ui/sheet.js";
import { button, choiceOf } from "../ui/widgets.js";

/** @import { Choices, Pick, PlayNow, View } from "../club/wire.js" */

/** @typedef {View["options"]} Chosen */
/** @typedef {{level?: string, seats?: number, options?: Chosen}} Liking */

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
      ruleRows(usual.choices, likingFor(game).options ?? {}, (options) => set({ options })),
      h("p.small", {}, say("page-adjust-about")),
      button(say("page-adjusted"), closeSheet, "primary"),
    ];
  });
}

/**
 * @param {Choices} choices of a table that nobody has changed
 * @param {Chosen} options only those that are not as usual
 * @param {(options: Chosen) => void} set
 */
export function ruleRows({ lengths, house_rules: rules }, options, set) {
  /** @param {Pick} pick */
  const isPicked = ({ option, setting }) => options[option] === setting;

  /**
   * @param {Pick[]} row
   * @param {Pick | false | undefined} pick none for what is usual
   */
  function choose(row, pick) {
    const others = Object.entries(options).filter(([name]) => !row.some((p) => p.option === name));
    set({ ...Object.fromEntries(others), ...(pick && { [pick.option]: pick.setting }) });
  }

  /** @param {Pick[]} row */
  const length = (row) =>
    choiceOf(
      say("page-adjust-rules"),
      row.map((pick) => [pick, pick.label]),
      row.find(isPicked) ?? row.find((pick) => pick.on),
      (pick) => choose(row, !pick?.on && pick),
    );
  const changed = rules.filter(isPicked).length;
  const switches = houseRuleSwitches(
    rules.map((rule) => ({ ...rule, on: rule.on !== isPicked(rule) })),
    (rule) => choose([rule], !isPicked(rule) && rule),
  );
  const summary = h("summary.key", {}, say("house-rules"), changed > 0 && ` · ${changed}`);
  /** @param {Event & {currentTarget: HTMLDetailsElement}} event */
  const ontoggle = ({ currentTarget: fold }) => fold.open && fold.scrollIntoView();
  return h(
    "div.stack.liking",
    {},
    lengths.map(length),
    rules.length > 0 && h("details", { key: "house-rules", ontoggle }, summary, switches),
  );
}
