// Agreeing to play on without whoever is on holiday.

import { say } from "../base/words.js";
import { confirmFirst } from "../ui/sheet.js";
import { button } from "../ui/widgets.js";

/** @import { Table } from "./table-state.js" */

/**
 * It asks first, since at a table of two it decides.
 * @param {Table} table
 * @param {boolean} [isSmall] just its sign, beside another button
 */
export function standInKey(table, isSmall = false) {
  const { seat, seats } = table.view;
  if (seat === null || !table.may("stand-in")) return null;
  const [label, isOn] = [say("stand-in"), seats[seat].wants_stand_in];
  const flip = () => table.ask("stand-in", { on: !isOn });
  const ask = () =>
    confirmFirst(label, say("stand-in-ask"), [say("stand-in-confirm"), say("stand-in-wait")], flip);
  const [shown, look] = isSmall ? [label.split(" ")[0], "sign"] : [label, ""];
  const props = { "aria-pressed": isOn, "aria-label": label, title: label };
  return button(shown, isOn ? flip : ask, look, props);
}
