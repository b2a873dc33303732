// Between deals and after the game: the scores count up on the cloth, and this lies beside it.

import { h } from "../base/dom.js";
import { duration, say } from "../base/words.js";
import { installOffer } from "../ui/install-offer.js";
import { isStill, timing } from "../ui/preferences.js";
import { button, lines, link } from "../ui/widgets.js";
import { warmWords } from "./afterword.js";
import { circleKey, keepingCompany, nextGameKey, nextGameNote } from "./company.js";
import { dockedTalk } from "./rail.js";
import { chart, standings } from "./scores.js";
import { gestureKeys, justSaid } from "./talk.js";
import { ownPlace, seatKey, watchKey } from "./watching.js";

/** @import { Table } from "./table-state.js" */
/** @import { View } from "../club/wire.js" */

const COUNTING_STEPS = 13;

/** Each seat's total, on its way from what it was before the deal. */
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
  const home = circleKey(view) ?? link("", say("page-home"), "key");
  if (!view.summary)
    return [h("div.leaf", {}, lines(view.notes, "closed")), h("div.keys", {}, home)];
  const { headline, moments, story, laid_out } = view.summary;
  const isOver = view.phase !== "interval";
  // A gathering's Deal has no line to wait in.
  const mayWait = !isOver || (view.phase === "afterword" && !view.gathering);
  const leaf = h(
    "div.leaf",
    { tabindex: 0, key: `${view.deal} ${view.phase}` },
    // The cloth shows it, unless cards lie there.
    h(`div.${laid_out.length ? "" : "unseen"}`, { role: "alert" }, h("h2.headline", {}, headline)),
    isOver && nextGameNote(view),
    mayWait && ownPlace(table),
    lines(moments, "figures"),
    lines(view.notes, "note"),
    warmWords(table),
    !hasRail &&
      (!isOver || view.watching) &&
      table.may("gesture") &&
      h("div.keys", {}, gestureKeys(table)),
    !hasRail && justSaid(table),
    keepingCompany(table),
    isOver && circleKey(view),
    !isOver && waiting(table),
    standings(view),
    isOver && view.seat !== null && installOffer("results", table.changed),
    chart(view),
    story.length > 0 && h("h3", {}, say("page-how-it-ended")),
    lines(story, "small"),
  );
  const keys = [
    table.may("back") && button(say("im-back"), () => table.ask("away", { on: false })),
    table.may("review") && link(`t/${view.code}/review/${view.deal}`, say("review"), "key"),
    table.may("next") &&
      button(say("next"), () => table.ask("next", { deal: view.deal }), "primary"),
    mayWait && (seatKey(table) || watchKey(table)),
    isOver && nextGameKey(table),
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
