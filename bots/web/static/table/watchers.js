// Watchers as the others see them: small faces in the header, and what lies behind those.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { portrait } from "../ui/portraits.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { button, link } from "../ui/widgets.js";
import { muteKey, reportKey } from "./person.js";

/** @import { Table } from "./table-state.js" */
/** @import { Bystander, View } from "../club/wire.js" */

/** @param {Bystander} who */
const face = (who) => h("span.bystander", { key: who.person }, portrait(who.portrait));

/**
 * The style sheet shows as many as there is room for, and otherwise their number.
 * @param {Table} table
 */
export function watchersTool(table) {
  const { watchers } = table.view;
  if (!watchers.length) return null;
  const count = watchers.length > 2 && h("b", { "aria-hidden": true }, `${watchers.length}`);
  return h(
    "button.tool.watchers",
    { onclick: () => bystandersSheet(table) },
    h("span.huddle", {}, watchers.map(face), count),
    h("span.unseen", {}, whoWatches(table.view)),
  );
}

/** @param {View} view */
export function whoWatches({ watchers }) {
  const names = watchers.map(({ name }) => name).join(", ");
  return names && say("page-watchers", { names });
}

/**
 * Those of other tables have no face here, and neither has someone who spoke and left.
 * @param {Table} table
 */
export function voicesKey(table) {
  return table.view.voices.length > 0 && button(say("other-voices"), () => bystandersSheet(table));
}

/** @param {Table} table */
function bystandersSheet(table) {
  const [only, ...more] = [...table.view.watchers, ...table.view.voices];
  if (!more.length) return bystanderSheet(table, only);
  /** @param {Bystander & {next?: boolean}} who */
  const row = (who) =>
    h(
      "button.key.bystander-row",
      { key: who.person, onclick: () => bystanderSheet(table, who) },
      face(who),
      h("bdi", {}, who.name),
      who.next && h("i", {}, say("page-is-next")),
    );
  const hasWatchers = table.view.watchers.length > 0;
  openSheet(say(hasWatchers ? "watchers" : "other-voices"), () => {
    const { watchers, voices } = table.view;
    return [
      h("div.stack", {}, watchers.map(row)),
      hasWatchers && voices.length > 0 && h("h3", {}, say("other-voices")),
      h("div.stack", {}, voices.map(row)),
    ];
  });
}

/**
 * @param {Table} table
 * @param {Bystander} who
 */
function bystanderSheet(table, who) {
  const { person, name } = who;
  const sendAway = () =>
    confirmFirst(
      say("send-away"),
      say("send-away-ask", { name }),
      [say("send-away-confirm"), say("page-not-now")],
      () => table.ask("send-away", { person }),
    );
  openSheet(name, () => {
    const { watchers, voices, watching, muted_people } = table.view;
    const watcher = watchers.find((each) => each.person === person);
    if (!watcher && !voices.some((each) => each.person === person))
      return [h("p", {}, say("page-refused-stale"))];
    const about = watcher ? say("page-watcher", { next: watcher.next }) : say("page-voice");
    const isOther = table.isInCompany && person !== watching?.person;
    return [
      h("div.person", {}, face(who), h("p", {}, about)),
      person === watching?.person && link("you", say("page-change-portrait"), "key"),
      isOther && muteKey(table, name, { person }, muted_people.includes(person)),
      isOther && reportKey(table, name, { person }),
      watcher && table.may("send-away") && button(say("send-away"), sendAway),
    ];
  });
}
