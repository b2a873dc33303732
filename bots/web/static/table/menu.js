// What lies behind ⋯ once the cards are dealt.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { saveFile } from "../club/files.js";
import { go } from "../club/routes.js";
import { remindKey, signInKey } from "../signin/keys.js";
import { preferenceKeys } from "../ui/preferences.js";
import { closeSheet, confirmFirst, openSheet, redrawSheet } from "../ui/sheet.js";
import { button, lines, link, once } from "../ui/widgets.js";
import { callKey, circleKey } from "./company.js";
import { holidayKey } from "./holiday.js";
import { inviteBox } from "./inviting.js";
import { replaceKey } from "./person.js";
import { standInKey } from "./stand-in.js";
import { voicesKey } from "./watchers.js";
import { stopKey } from "./watching.js";

/** @import { Table } from "./table-state.js" */

/** @param {Table} table */
export function menuSheet(table) {
  /** @type {(label: string, action: string, body: object) => HTMLElement} */
  const key = (label, action, body) =>
    button(label, () => {
      closeSheet();
      table.ask(action, body);
    });

  openSheet(say("page-menu"), () => {
    const { view } = table;
    const wantsEnd = view.seat !== null && view.seats[view.seat].wants_end;
    const absent =
      view.seat === null ? [] : table.company.filter((seat) => view.seats[seat].absent);
    const ending = say("end-early", { playing: view.phase === "playing" });
    const keys = [
      table.may("hint") && key(say("hint"), "hint", { decision: view.decision }),
      circleKey(view),
      voicesKey(table),
      link(`t/${view.code}/rules`, say("rules"), "key"),
      table.lacksCalls && remindKey(),
      view.seat === null && signInKey("page-been-here"),
      table.may("tea") && key(say("page-tea"), "tea", { on: true }),
      table.may("end-tea") && key(say("tea-end"), "tea", { on: false }),
      table.may("away") && key(say("step-away"), "away", { on: true }),
      table.may("back") && key(say("im-back"), "away", { on: false }),
      view.pace === "days" && table.may("leave") && holidayKey(say("holiday")),
      standInKey(table),
      table.may("end") && key(wantsEnd ? `✓ ${ending}` : ending, "end", { on: !wantsEnd }),
      table.may("again") &&
        button(say("page-record"), () => once(() => saveFile(`tables/${view.code}`))),
      ...absent.map((seat) => replaceKey(table, seat)),
      table.may("leave") && button(say("leave"), () => askToLeave(table)),
      stopKey(table),
    ];
    return [
      lines(
        [...new Set([...view.about, view.house_rules, ...view.notes])].filter(Boolean),
        "small",
      ),
      h("div.keys.pairs", {}, keys),
      ...preferenceKeys(redrawSheet),
      callKey(table),
      inviteBox(view),
    ];
  });
}

/** @param {Table} table */
function askToLeave(table) {
  const question = table.view.shared_deal
    ? say("leave-shared-ask")
    : say("leave-ask", { alone: !table.company.length });
  confirmFirst(say("leave"), question, [say("leave-confirm"), say("stay")], async () => {
    if (await table.ask("leave", { mid_game: true })) go(table.wayOut, true);
  });
}
