// A table's link, to share.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { copy, share } from "../club/app.js";
import { button, toast } from "../ui/widgets.js";

/** @import { View } from "../club/wire.js" */

/** @param {Promise<string>} outcome */
async function tell(outcome) {
  const how = await outcome;
  if (how !== "shared") toast(say(how === "copied" ? "page-copied" : "page-not-copied"));
}

/** @param {Pick<View, "invite" | "title">} view */
export function inviteLink({ invite: [own], title }) {
  if (!own) return null;
  const props = { readonly: true, value: own.url, "aria-label": say("page-invite-link") };
  return h(
    "div.invite-link",
    {},
    h("input", { ...props, onclick: () => tell(copy(own.url)) }),
    button(say("page-share"), () => tell(share({ title, url: own.url }))),
  );
}

/**
 * With the same table's addresses in the messengers.
 * @param {View} view
 */
export function inviteBox(view) {
  const [own, ...others] = view.invite;
  if (!own) return null;
  return h(
    "div.stack",
    {},
    h("h3", {}, say("page-invite")),
    view.invite_note && h("p.small", {}, view.invite_note),
    inviteLink(view),
    button(say("page-copy"), () => tell(copy(own.url))),
    inMessengers(others),
  );
}

/** @param {View["invite"]} links */
export function inMessengers(links) {
  const keys = links.map(({ title, url }) => h("a.key", { href: url, target: "_blank" }, title));
  const about = h("p.small", {}, say("page-in-messengers"));
  return keys.length > 0 && h("div.stack", {}, about, h("div.keys", {}, keys));
}
