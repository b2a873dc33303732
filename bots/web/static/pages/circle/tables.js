// A circle's tables, to join or to watch, and opening another.

import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { api } from "../../club/api.js";
import { GAMES } from "../../club/games.js";
import { goToTable } from "../../club/routes.js";
import { openSheet, redrawSheet } from "../../ui/sheet.js";
import { apart, button, choiceOf, link, nameOf, once } from "../../ui/widgets.js";
import { roundTable } from "../scene.js";

/** @import { CircleTable } from "../../club/wire.js" */
/** @import { Visit } from "../circle.js" */

/**
 * Whoever plays at one of them is offered no other.
 * @param {Visit} visit
 */
export function gatheringTables({ circle }) {
  const tables = circle.tables.filter((table) => table.of_gathering);
  return tables.map((table) => tableRow(table, !circle.table && !table.is_yours));
}

/** @param {Visit} visit */
export function tablesSection(visit) {
  const tables = visit.circle.tables.filter((table) => !table.of_gathering);
  return h(
    "section",
    { key: "tables" },
    h("h2", {}, say(visit.circle.gathering ? "page-circle-other-tables" : "page-circle-tables")),
    tables.length
      ? tables.map((table) => tableRow(table, true))
      : h("p.small", {}, say("page-circle-no-tables")),
    button(say("page-open-table"), () => openingSheet(visit)),
  );
}

/**
 * @param {CircleTable} table
 * @param {boolean} withKeys
 */
function tableRow({ code, title, phase, about, seats, watchers, may, ...table }, withKeys) {
  /** @type {(action: string, body?: object) => () => unknown} */
  const enter =
    (action, body = {}) =>
    () =>
      once(async () => goToTable(await api(`tables/${code}/${action}`, body)));
  // In mid-deal a guest has to wait for the seat, which Join would refuse.
  const sit = phase === "lobby" ? enter("join") : enter("watch", { next: true });
  const keys = [
    may.includes("join") && button(say("join"), sit),
    may.includes("watch") && button(say("watch"), enter("watch")),
  ];
  const state = [
    say(phase === "lobby" ? "standing-lobby" : "page-game-on"),
    watchers > 0 && say("page-circle-watchers", { count: watchers }),
  ];
  const own = table.your_turn
    ? link(`t/${code}`, say("your-turn"), "key.gold")
    : link(`t/${code}`, say("page-to-table"), "key");
  return h(
    "div.circle-table",
    { key: code, role: "group", "aria-label": title },
    roundTable(seats.map(({ portrait }) => portrait)),
    h(
      "div.entry-words",
      {},
      h("b", {}, title),
      h("span", {}, apart(...seats.map(nameOf))),
      h("span.small", {}, state.filter(Boolean).join(" · ")),
      !table.of_gathering &&
        h(
          "span.small",
          {},
          about.map((line) => h("span", {}, line)),
        ),
    ),
    withKeys && h("div.keys", {}, table.is_yours ? own : keys),
  );
}

/** @param {Visit} visit */
function openingSheet({ circle }) {
  let { game } = circle;
  /** @param {string} pace */
  const open = (pace) =>
    once(async () => goToTable(await api("tables", { game, pace, circle: circle.code })));
  openSheet(say("page-open-table"), () => [
    h("p", {}, say("page-open-table-about")),
    choiceOf(
      say("page-game"),
      GAMES.map(({ name }) => [name, say(name)]),
      game,
      (name) => {
        game = name;
        redrawSheet();
      },
    ),
    h("p.small", {}, say("page-pace")),
    h(
      "div.keys.pairs",
      {},
      ["live", "days"].map((pace) => button(say(`pace-${pace}`), () => open(pace), "primary")),
    ),
  ]);
}
