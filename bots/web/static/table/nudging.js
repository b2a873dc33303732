// Nudging whoever a game by days waits for.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { app, copy, share } from "../club/app.js";
import { openSheet } from "../ui/sheet.js";
import { button, lines, toast } from "../ui/widgets.js";

/** @import { Table } from "./table-state.js" */
/** @import { View } from "../club/wire.js" */

/**
 * It only opens the sheet: it may come under the finger that has just played a card.
 * @param {Table} table
 * @param {boolean} [isSmall] just its sign, beside another button
 */
export function nudgeKey(table, isSmall = false) {
  const label = say("nudge");
  const [shown, look] = isSmall ? [label.split(" ")[0], "sign"] : [label, ""];
  const props = { key: "nudge", "aria-label": label, title: say("page-nudge") };
  return table.view.nudging && button(shown, () => nudgeSheet(table), look, props);
}

/**
 * Whether that sheet has anything to press.
 * @param {View} view
 */
export const hasNudging = ({ nudging }) => !!(nudging?.label || nudging?.message);

/** @param {Table} table */
function nudgeSheet(table) {
  const moment = table.view.nudging?.moment;
  openSheet(say("page-nudge"), () => {
    const { nudging } = table.view;
    // Or another's name could take the place of the one that the finger is making for.
    if (!nudging || nudging.moment !== moment) return [h("p", {}, say("page-nudge-moved-on"))];
    return [
      h("div", { role: "status" }, lines(nudging.about)),
      nudging.label && button(nudging.label, () => table.ask("nudge", { moment }), "primary"),
      nudging.message && toPassOn(nudging),
    ];
  });
}

/** @param {NonNullable<View["nudging"]>} nudging */
function toPassOn({ message, link }) {
  const [greeting] = message.split("\n");
  const shared = { title: greeting, text: greeting, url: link };
  /** @param {Promise<string>} outcome */
  const tell = async (outcome) => {
    const how = await outcome;
    if (how !== "shared")
      toast(say(how === "copied" ? "page-nudge-copied" : "page-nudge-not-copied"));
  };
  const canShare = !!app.name || "share" in navigator;
  return h(
    "div.stack",
    {},
    h("p.to-pass-on", {}, message),
    h(
      "div.keys",
      {},
      canShare && button(say("page-share"), () => tell(share(shared)), "primary"),
      button(say("page-nudge-copy"), () => tell(copy(message)), canShare ? "" : "primary"),
    ),
  );
}
