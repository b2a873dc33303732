// The page on an iPhone's Home Screen, when nothing has told it who its person is.

import { h, patch } from "../base/dom.js";
import { remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { takeOver } from "../club/install.js";
import { reopen } from "../club/routes.js";
import { signInKey } from "../signin/keys.js";
import { button, field, form, once } from "../ui/widgets.js";

/** @param {Element} root */
export function arrivePage(root) {
  /** @param {FormData} fields */
  const enter = (fields) => once(() => takeOver(`${fields.get("code")}`).then(reopen));
  const beNew = () => {
    remember("is-new", "yes", true); // for this opening alone, since it may be a slip
    reopen();
  };
  const props = { name: "code", inputmode: "numeric", autocomplete: "off", required: true };
  const known = form(
    "panel.sign-in-code",
    enter,
    h("h2", {}, say("arrive-ask")),
    h("p", {}, say("arrive-about")),
    field(say("page-sign-in-code"), props),
    h("button.key.primary", {}, say("page-go-on")),
  );
  const others = h("div.stack", {}, signInKey("arrive-sign-in"), button(say("arrive-new"), beNew));
  const top = h("header.home", {}, h("h1", {}, say("page-title")));
  patch(root, top, h("main.column", {}, known, others));
}
