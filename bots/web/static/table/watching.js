// A watcher's own place at the table, which lies where a player's hand would.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { go } from "../club/routes.js";
import { button } from "../ui/widgets.js";
import { gestureKeys } from "./talk.js";

/** @import { Table } from "./table-state.js" */

/** @param {Table} table */
export function bench(table) {
  return [ownPlace(table), table.may("gesture") && h("div.keys", {}, gestureKeys(table))];
}

/** @param {Table} table */
export function ownPlace({ view: { place } }) {
  return place && h("p.own-place", { role: "status" }, place);
}

/**
 * The way to a seat: at once, or by waiting for one.
 * @param {Table} table
 */
export function seatKey(table, look = "primary") {
  if (table.may("join")) return button(say("join"), () => table.join(), look);
  return table.may("be-next") && nextKey(table);
}

/** @param {Table} table */
export function nextKey(table) {
  const isNext = table.view.watching?.next;
  return button(say(isNext ? "not-next" : "im-next"), () => table.ask("watch", { next: !isNext }));
}

/** @param {Table} table */
export function watchKey(table) {
  return table.may("watch") && button(say("watch"), () => table.ask("watch"));
}

/** @param {Table} table */
export function stopKey(table) {
  const stop = async () => (await table.ask("watch", { on: false })) && go(table.wayOut, true);
  return table.may("stop-watching") && button(say("stop-watching"), stop);
}
