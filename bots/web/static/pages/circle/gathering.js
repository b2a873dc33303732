// A circle's gathering: who is here, how they will sit, and their talk.

import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { hourOf } from "../../club/circles.js";
import { lineForm, saying } from "../../table/talk.js";
import { confirmFirst } from "../../ui/sheet.js";
import { button, choiceOf, link } from "../../ui/widgets.js";
import { faceOf, hearth, roll } from "./hearth.js";
import { usualSheet } from "./plan.js";
import { gatheringTables } from "./tables.js";

/** @import { Gathering } from "../../club/wire.js" */
/** @import { Visit } from "../circle.js" */

/** @type {WeakMap<Visit, boolean>} until Deal is pressed, the choice of one table is theirs alone */
const wantsOneTable = new WeakMap();

/**
 * @param {Visit} visit
 * @param {Gathering} gathering
 */
export function gatheringHearth(visit, gathering) {
  const { game, about, table } = visit.circle;
  const { here, playing, watching, ends_at } = gathering;
  const end = () =>
    confirmFirst(
      say("page-gathering-end"),
      say("page-gathering-end-ask", { dealt: gathering.has_dealt }),
      [say("page-gathering-end"), say("page-never-mind")],
      () => visit.ask("end"),
    );
  const own = table ?? watching;
  return hearth(
    [say(playing ? "page-gathering-playing" : "page-gathering"), ...about],
    game,
    here,
    visit.may("come") && button(say("im-here"), () => visit.ask("here", { on: true }), "gold"),
    own && link(`t/${own}`, say(table ? "page-to-your-table" : "page-watch-on"), "key.gold"),
    !playing && visit.may("deal") && dealing(visit, gathering),
    !playing &&
      (roll(say("page-gathering-here"), here) || h("p.small.centred", {}, say("gathering-nobody"))),
    gathering.expected && h("p.small", {}, gathering.expected),
    gatheringTables(visit),
    playing > 0 && gathering.state && h("p.small", {}, gathering.state),
    playing > 0 && !table && visit.may("deal") && dealing(visit, gathering),
    visit.may("talk") && talk(visit, gathering),
    h(
      "div.keys.quiet",
      {},
      visit.may("deal") && button(say("page-usual-game"), () => usualSheet(visit)),
      !table &&
        visit.may("go") &&
        button(say("page-step-out"), () => visit.ask("here", { on: false })),
      visit.may("end") && button(say("page-gathering-end"), end),
    ),
    ends_at && h("p.small.centred", {}, say("page-gathering-ends", { time: hourOf(ends_at) })),
  );
}

/**
 * While others play it is the lesser choice, since waiting for them mixes the company.
 * @param {Visit} visit
 * @param {Gathering} gathering
 */
function dealing(visit, { playing, table_sizes, may_share_a_table, one_table, state, waiting }) {
  const isOne = may_share_a_table && (wantsOneTable.get(visit) ?? one_table);
  const deal = () => visit.ask("deal", may_share_a_table ? { one_table: isOne } : {});
  /** @type {[boolean, string][]} */
  const choices = [
    [false, say("page-two-tables", { sizes: table_sizes.join(" + ") })],
    [true, say("page-one-table")],
  ];
  /** @param {boolean} chosen */
  const choose = (chosen) => {
    wantsOneTable.set(visit, chosen);
    visit.draw();
  };
  return h(
    "div.stack",
    {},
    // It lies where I'm here did, so that a second press there deals nothing.
    !playing && h("p.arrived", { role: "status" }, say("page-you-are-here")),
    may_share_a_table && choiceOf(say("page-how-to-sit"), choices, isOne, choose),
    isOne && h("p.small", {}, say("page-one-table-about", { count: waiting })),
    button(say(playing ? "page-deal-without-waiting" : "deal-now"), deal, playing ? "" : "primary"),
    !may_share_a_table && !playing && h("p.small.centred", {}, state),
  );
}

/**
 * @param {Visit} visit
 * @param {Gathering} gathering
 */
function talk(visit, { talk: lines }) {
  const rows = lines.map((said) =>
    h("div.speech", { key: `${said.id} ${said.at}` }, faceOf(said), h("p", {}, saying(said))),
  );
  return h(
    "div.stack.gathering-talk",
    { key: "talk" },
    h("h3", {}, say("page-talk")),
    h("div.said", { tabindex: rows.length ? 0 : null }, h("div", { role: "log" }, rows)),
    lineForm(visit.circle.code, say("page-line"), (line) => visit.ask("talk", { line })),
  );
}
