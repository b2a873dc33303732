// Circles as Home has them: one's own, and founding another.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { api, becomeGuest, ROOT, token } from "../club/api.js";
import { timeOf } from "../club/circles.js";
import { go } from "../club/routes.js";
import { openSheet } from "../ui/sheet.js";
import { button, field, form, icon, nameField, once, typedName } from "../ui/widgets.js";
import { roundTable } from "./scene.js";

/** @import { ListedCircle } from "../club/wire.js" */

const LONGEST_NAME = 40;

/** @param {ListedCircle} circle */
export const needsYou = ({ here, is_asked }) => here !== null || is_asked;

/** @param {ListedCircle} circle */
export function circleLink(circle) {
  const { code, name, size, portraits, evening, coming, here } = circle;
  const [standing, detail] =
    here !== null
      ? [say("page-gathering-on"), say("page-circle-here", { count: here })]
      : evening
        ? [timeOf(evening), say(`page-you-said-${coming ?? "nothing"}`)]
        : ["", say("page-circle-size", { count: size })];
  return h(
    `a.entry.${needsYou(circle) ? "waits" : ""}`,
    { href: `${ROOT}c/${code}`, key: code },
    roundTable(portraits),
    h(
      "span.entry-words",
      {},
      h("b", {}, h("bdi", {}, name)),
      standing && h("span.standing", {}, standing),
      h("span.small", {}, detail),
    ),
    icon("next"),
  );
}

export function circleNameField(value = "") {
  const props = { name: "circle", required: true, maxlength: LONGEST_NAME, autocomplete: "off" };
  const placeholder = say("page-circle-name-example");
  return field(say("page-circle-name"), { ...props, value, placeholder });
}

export const foundKey = () => button(say("page-found-circle"), foundSheet);

/** For someone who has no circle yet. */
export function foundOffer() {
  return h("section", {}, h("p.small.centred", {}, say("page-found-about")), foundKey());
}

function foundSheet() {
  /** @param {FormData} fields */
  const found = (fields) =>
    once(async () => {
      await becomeGuest(`${fields.get("name")}`);
      go(`c/${(await api("circles", { name: fields.get("circle") })).code}`);
    });
  const typed = typedName();
  openSheet(say("page-found-circle"), () => [
    h("p", {}, say("page-found-about")),
    form(
      "stack",
      found,
      !token() && nameField(typed),
      circleNameField(),
      h("button.key.primary", {}, say("page-found-it")),
    ),
  ]);
}
