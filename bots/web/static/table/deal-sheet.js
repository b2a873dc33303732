// This deal: the score sheet, and every trick or move of this deal and the earlier ones.

import { h } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { api } from "../club/api.js";
import { address } from "../club/routes.js";
import { closeSheet, openSheet, redrawSheet } from "../ui/sheet.js";
import { attempt, button, lines, link } from "../ui/widgets.js";
import { scoreSheet } from "./scores.js";

/** @import { Table } from "./table-state.js" */
/** @import { Deal } from "../club/wire.js" */

const RECAPS_REMEMBERED = 60;

/**
 * @param {Table} table
 * @param {number} [number] of the deal
 */
export function dealSheet(table, number = table.view.deal) {
  /** @type {Deal | undefined} */
  let deal;
  let asked = "";

  function content() {
    const { view } = table;
    const moment = `${view.deal} ${number === view.deal && view.moves}`;
    if (moment !== asked) {
      asked = moment;
      attempt(async () => {
        deal = await api(`tables/${view.code}/deals/${number}`);
        redrawSheet();
      });
    }
    /** @param {number} other */
    const turnTo = (other) =>
      other >= 1 &&
      other <= view.deal &&
      button(say("page-deal", { deal: other }), () => dealSheet(table, other));
    const entries = [...(deal?.log ?? [])]
      .map((entry, key) => h("li", { key }, lines(entry)))
      .reverse();
    return [
      scoreSheet(view),
      lines(deal?.facts ?? []),
      deal?.may_review && link(`t/${view.code}/review/${number}`, say("review"), "key"),
      entries.length > 0 && h("h3", {}, say("latest-first")),
      entries.length > 0 && h("ol.log", {}, entries),
      lines([...new Set([...view.notes, ...(deal?.about ?? [])])], "small"),
      h("div.keys", {}, turnTo(number - 1), turnTo(number + 1)),
    ];
  }

  openSheet(
    number === table.view.deal ? say("this-deal") : say("page-deal", { deal: number }),
    content,
  );
}

/**
 * By days the next deal follows at once, so how the last one ended is told on the way in.
 * @param {Table} table
 */
export function recapOnce(table) {
  const { code, deal, pace, phase, seat, seen, has_moved } = table.view;
  const [told, mark] = [recall("recaps").split(" "), `${code}/${deal}`];
  if (pace !== "days" || phase !== "playing" || seat === null || deal < 2) return;
  if (seen > 0 || has_moved || told.includes(mark)) return;
  remember("recaps", [...told, mark].slice(-RECAPS_REMEMBERED).join(" "));
  attempt(async () => {
    /** @type {Deal} */
    const { summary, may_review } = await api(`tables/${code}/deals/${deal - 1}`);
    if (!summary || address() !== `t/${code}`) return;
    openSheet(summary.headline, () => [
      lines(summary.moments),
      scoreSheet(table.view),
      lines(summary.story, "small"),
      button(say("next"), closeSheet, "primary"),
      may_review && link(`t/${code}/review/${deal - 1}`, say("review"), "key"),
    ]);
  });
}
