// A table within its circle: calling the others, a gathering's next game, and the way back.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { api } from "../club/api.js";
import { go, goToTable } from "../club/routes.js";
import { button, lines, link, once } from "../ui/widgets.js";

/** @import { Table } from "./table-state.js" */
/** @import { View } from "../club/wire.js" */

/** @param {View} view */
export function circleKey({ circle, gathering }) {
  return circle && link(`c/${circle.code}`, say(gathering ? "to-gathering" : "to-circle"), "key");
}

/** @param {Table} table */
export function callKey(table) {
  const { circle } = table.view;
  if (circle?.has_called) return h("p.small", { role: "status" }, say("page-others-called"));
  return circle?.may_call && button(say("call-others"), () => table.ask("call"));
}

/** @param {Table} table */
export function keepingCompany(table) {
  const keep = async () => {
    if ((await table.ask("keep-company")) && table.view.circle) go(table.wayOut);
  };
  const about = h("p.small", {}, say("page-keep-company-about"));
  return table.may("keep-company") && h("div.stack", {}, button(say("keep-company"), keep), about);
}

/** @type {(code: string, action: string) => () => unknown} */
const askAndGo = (code, action) => () =>
  once(async () => goToTable(await api(`tables/${code}/${action}`, {})));

/**
 * What follows a game. At a gathering that is a Deal for everyone, once all its games are over.
 * @param {Table} table
 */
export function nextGameKey(table) {
  const { code, circle, gathering, onward, purpose, shared_deal: shared } = table.view;
  if (shared) return button(say("deal-played"), () => go(`d/${shared}`), "primary");
  if (onward) return button(say("page-to-new-table"), () => go(`t/${onward}`, true), "primary");
  const [other] = gathering?.playing ?? [];
  // With a key of its own, a tap that began on it cannot end on Play again.
  if (other)
    return button(say("watch"), askAndGo(other.code, "watch"), "primary", { key: "watch" });
  const mayDeal = gathering ? circle : table.may("again");
  const label = say(purpose === "lesson" ? "lesson-play-on" : "play-again");
  return mayDeal && button(label, askAndGo(code, "again"), "primary");
}

/**
 * What that key will do at a gathering, or why there is none.
 * @param {View} view
 */
export function nextGameNote({ circle, gathering, onward }) {
  if (!gathering || onward) return null;
  if (!circle) return lines([say("page-gathering-guest")], "note");
  if (!gathering.playing.length) return lines([say("gathering-deals-again")], "small");
  const others = gathering.playing.map(({ code, names, caption }, _, all) => {
    const who = [names.join(", "), caption.replaceAll(" ", "\u00a0")].filter(Boolean).join(" · ");
    return all.length > 1 ? button(`👀 ${who}`, askAndGo(code, "watch")) : lines([who], "small");
  });
  return h("div.stack", {}, h("p", {}, say("gathering-others-play")), others);
}
