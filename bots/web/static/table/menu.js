// What lies behind ⋯ once the cards are dealt.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { go } from "../club/routes.js";
import { remindKey } from "../signin/keys.js";
import { preferenceKeys } from "../ui/preferences.js";
import { closeSheet, confirmFirst, openSheet, redrawSheet } from "../ui/sheet.js";
import { button, lines, link } from "../ui/widgets.js";
import { inviteBox } from "./lobby.js";
import { reportKey } from "./talk.js";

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
      link(`rules/${view.game}`, say("rules"), "key"),
      table.lacksCalls && remindKey(),
      table.may("tea") && key(say("page-tea"), "tea", { on: true }),
      table.may("end-tea") && key(say("tea-end"), "tea", { on: false }),
      table.may("away") && key(say("step-away"), "away", { on: true }),
      table.may("back") && key(say("im-back"), "away", { on: false }),
      table.may("end") && key(wantsEnd ? `✓ ${ending}` : ending, "end", { on: !wantsEnd }),
      reportKey(table),
      table.may("leave") && button(say("leave"), () => askToLeave(table)),
    ];
    return [
      lines([...view.about, ...view.notes, ...(view.turn?.notes ?? [])], "small"),
      h("div.keys.pairs", {}, keys),
      h(
        "div.keys",
        {},
        ...absent.map((seat) =>
          button(say("replace", { name: view.seats[seat].name }), () => askToReplace(table, seat)),
        ),
      ),
      h("div.keys.pairs", {}, preferenceKeys(redrawSheet)),
      inviteBox(view),
    ];
  });
}

/** @param {Table} table */
function askToLeave(table) {
  const question = say("leave-ask", { alone: !table.company.length });
  confirmFirst(say("leave"), question, [say("leave-confirm"), say("stay")], async () => {
    if (await table.ask("leave", { mid_game: true })) go("");
  });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function askToReplace(table, seat) {
  confirmFirst(
    say("replace", { name: table.view.seats[seat].name }),
    say("page-replace-ask"),
    [say("page-replace"), say("page-wait")],
    () => table.ask("replace", { seat }),
  );
}
