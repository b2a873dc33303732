// Between deals, and the afterword.

import { h } from "../base/dom.js";
import { duration, say } from "../base/words.js";
import { api } from "../club/api.js";
import { goToTable } from "../club/routes.js";
import { closeSheet, openSheet, redrawSheet } from "../ui/sheet.js";
import { button, choiceOf, lines, link, once } from "../ui/widgets.js";
import { chart, standings } from "./scores.js";
import { gestureKeys, lineForm, talkLog } from "./talk.js";

/** @import { Table } from "./table-state.js" */

const WARM_PHRASES = ["thanks", "fine-play", "good-company", "again-soon", "likewise"];
const LATEST_TALK = 5;

/** @param {Table} table */
export function summary(table) {
  const { view } = table;
  const home = link("", say("page-home"), "key");
  if (!view.summary) return [h("section", {}, lines(view.notes), home)];
  const { headline, moments, story } = view.summary;
  const again = () => once(async () => goToTable(await api(`tables/${view.code}/again`, {})));
  const isOver = view.phase !== "interval";
  return [
    h(
      "section",
      {},
      h("div", { role: "alert" }, h("h2.headline", {}, headline)),
      lines(moments),
      standings(view),
      lines(view.notes, "note"),
      table.may("back") && button(say("im-back"), () => table.ask("away", { on: false })),
      table.may("next") &&
        button(say("next"), () => table.ask("next", { deal: view.deal }), "primary"),
      table.may("join") && button(say("join"), () => table.ask("join"), "primary"),
      table.may("again") && button(say("play-again"), again, "primary"),
      table.may("review") && link(`t/${view.code}/review/${view.deal}`, say("review"), "key"),
      !isOver && waiting(table),
    ),
    (table.may("gesture") || view.words.length > 0) &&
      h("section", {}, warmWords(table), conversation(table)),
    (view.results.length > 1 || story.length > 0) &&
      h(
        "section",
        {},
        chart(view),
        story.length > 0 && h("h2", {}, say("page-how-it-ended")),
        lines(story, "small"),
      ),
    isOver &&
      view.seat !== null &&
      h(
        "div.keys.quiet",
        {},
        button(say("page-record"), () => saveRecord(table)),
        home,
      ),
  ];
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
  return h("p.small.centred", {}, say(at ? "next-deal" : "next-deal-untimed", values));
}

/** @param {Table} table */
function conversation(table) {
  if (!table.may("gesture")) return null;
  return h("div.stack", {}, talkLog(table, LATEST_TALK), h("div.keys", {}, gestureKeys(table)));
}

/** @param {Table} table */
function warmWords(table) {
  const { words, seat } = table.view;
  if (!table.may("words") && !words.length) return null;
  const said = words.map(({ name, to, text }) =>
    h("p", {}, h("b", {}, to ? `${name} → ${to}: ` : `${name}: `), text),
  );
  const hasSpoken = words.some((word) => word.seat === seat);
  const thank = () => once(() => table.ask("words", { phrase: WARM_PHRASES[0] }));
  return h(
    "div.stack",
    {},
    h("h2", {}, say("to-afterword")),
    h("div.lines", { role: "log" }, said),
    table.may("words") &&
      h(
        "div.keys",
        {},
        !hasSpoken && button(say("thank-everyone"), thank),
        button(say("warm-word"), () => wordSheet(table)),
      ),
  );
}

/** @param {Table} table */
function wordSheet(table) {
  /** @type {number | null} */
  let seat = null;
  /** @param {object} word */
  const send = async (word) => {
    const isSaid = await table.ask("words", { seat, ...word });
    if (isSaid) closeSheet();
    return isSaid;
  };
  /** @type {[number | null, string][]} */
  const hearers = [[null, say("everyone")]];
  for (const other of table.company) hearers.push([other, table.view.seats[other].name]);
  openSheet(say("warm-word"), () => [
    hearers.length > 2 &&
      choiceOf(say("word-whom"), hearers, seat, (chosen) => {
        seat = chosen;
        redrawSheet();
      }),
    h(
      "div.keys.pairs",
      {},
      ...WARM_PHRASES.map((phrase) => button(say(`phrase-${phrase}`), () => send({ phrase }))),
    ),
    table.may("talk") && lineForm(say("page-own-words"), (line) => send({ line })),
  ]);
}

/** @param {Table} table */
function saveRecord({ view }) {
  return once(async () => {
    const line = `${JSON.stringify(await api(`tables/${view.code}/record`))}\n`;
    const href = URL.createObjectURL(new Blob([line], { type: "application/json" }));
    h("a", { href, download: `${view.game}-${view.code}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
