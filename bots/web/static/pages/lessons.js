// The ways to a game's first lesson.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { api, becomeGuest, token } from "../club/api.js";
import { goToTable } from "../club/routes.js";
import { openSheet } from "../ui/sheet.js";
import { button, form, nameField, once, typedName } from "../ui/widgets.js";

/**
 * Someone whom the club does not know is first asked their name.
 * @param {string} title
 * @param {() => Promise<unknown>} begin
 */
export function onceNamed(title, begin) {
  if (token()) return once(begin);
  const typed = typedName();
  /** @param {FormData} fields */
  const enter = (fields) => once(() => becomeGuest(`${fields.get("name")}`).then(begin));
  openSheet(title, () => [
    form("stack", enter, nameField(typed), h("button.key.primary", {}, say("page-to-table"))),
  ]);
}

/**
 * @param {string} game
 * @param {string} label
 */
export function lessonKey(game, label) {
  const begin = async () => goToTable(await api("lessons", { game }));
  return button(label, () => onceNamed(say("lesson-of", { game: say(game) }), begin));
}
