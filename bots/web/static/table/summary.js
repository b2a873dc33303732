// Between deals and after the game: the scores count up on the cloth, and this lies beside it.

import { h } from "../base/dom.js";
import { duration, say } from "../base/words.js";
import { api } from "../club/api.js";
import { goToTable } from "../club/routes.js";
import { isStill, timing } from "../ui/preferences.js";
import { button, lines, link, once } from "../ui/widgets.js";
import { warmWords } from "./afterword.js";
import { dockedTalk } from "./rail.js";
import { chart, standings } from "./scores.js";
import { gestureKeys, speech } from "./talk.js";

/** @import { Table } from "./table-state.js" */
/** @import { View } from "../club/wire.js" */

const COUNTING_STEPS = 13;
const TALK_SECONDS = 20;

/** Each seat's total, on its way up from what it was before the deal. */
export class Counting {
  #step = COUNTING_STEPS;
  #timer = 0;

  /** @param {() => void} changed */
  begin(changed) {
    const next = () => {
      if (++this.#step < COUNTING_STEPS) this.#timer = setTimeout(next, timing.look / 6);
      changed();
    };
    clearTimeout(this.#timer);
    if (isStill()) return;
    [this.#step, this.#timer] = [0, setTimeout(next, timing.look)];
  }

  /** @param {View} view */
  scores({ scores, results }) {
    const left = 1 - this.#step / COUNTING_STEPS;
    return scores.map((total, seat) => total - Math.round((results.at(-1)?.[seat] ?? 0) * left));
  }
}

/**
 * @param {Table} table
 * @param {boolean} hasRail
 */
export function summary(table, hasRail) {
  const { view } = table;
  const home = link("", say("page-home"), "key");
  if (!view.summary)
    return [h("div.leaf", {}, lines(view.notes, "closed")), h("div.keys", {}, home)];
  const { headline, moments, story, laid_out } = view.summary;
  const again = () => once(async () => goToTable(await api(`tables/${view.code}/again`, {})));
  const isOver = view.phase !== "interval";
  const latest = view.talk.filter(({ at }) => table.isBefore(at + TALK_SECONDS)).reverse();
  const leaf = h(
    "div.leaf",
    { tabindex: 0, key: `${view.deal} ${view.phase}` },
    // The cloth shows it, unless cards lie there.
    h(`div.${laid_out.length ? "" : "unseen"}`, { role: "alert" }, h("h2.headline", {}, headline)),
    lines(moments, "figures"),
    lines(view.notes, "note"),
    warmWords(table),
    !hasRail && !isOver && table.may("gesture") && h("div.keys", {}, gestureKeys(table)),
    !hasRail &&
      latest.length > 0 &&
      h("div", {}, ...latest.map((said) => speech(view, said, said.at))),
    !isOver && waiting(table),
    standings(view),
    chart(view),
    story.length > 0 && h("h3", {}, say("page-how-it-ended")),
    lines(story, "small"),
  );
  const keys = [
    table.may("back") && button(say("im-back"), () => table.ask("away", { on: false })),
    table.may("review") && link(`t/${view.code}/review/${view.deal}`, say("review"), "key"),
    table.may("next") &&
      button(say("next"), () => table.ask("next", { deal: view.deal }), "primary"),
    table.may("join") && button(say("join"), () => table.join(), "primary"),
    table.may("again") && button(say("play-again"), again, "primary"),
  ];
  return [leaf, keys.some(Boolean) && h("div.keys", {}, keys), hasRail && dockedTalk(table)];
}

/** @param {Table} table */
function waiting(table) {
  const { seats, next_deal_at: at } = table.view;
  const late = seats.filter(({ club, ready, away }) => !(club || ready || away));
  if (!table.company.length || !late.length) return null;
  const values = {
    names: late.map(({ name }) => name).join(", "),
    left: at ? duration(table.secondsUntil(at)) : "",
  };
  return h("p.small", {}, say(at ? "next-deal" : "next-deal-untimed", values));
}
