// On your own page: your portrait and name, Authority, and partners.

import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { api } from "../../club/api.js";
import { goToTable } from "../../club/routes.js";
import { signInKey } from "../../signin/keys.js";
import { PORTRAITS } from "../../ui/portraits.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { button, form, link, nameField, once, toast, toggle } from "../../ui/widgets.js";
import { likeness } from "../scene.js";
import { partingKeys } from "./accounts.js";

/** @import { Me } from "../../club/wire.js" */
/** @import { Change } from "../you.js" */

/**
 * @param {Me} me
 * @param {Change} change
 */
export function profileSection(me, change) {
  return [card(me, change), keeping(me, change), partners(me, change), partingKeys(me)];
}

/**
 * @param {Me} me
 * @param {Change} change
 */
function card(me, change) {
  const counts = { authority: me.authority, games: me.games, partners: me.partners.length };
  const figures = Object.entries(counts).map(([name, count]) =>
    h("div", {}, h("dt", {}, say(`page-figure-${name}`)), h("dd", {}, `${count}`)),
  );
  /** @param {FormData} fields */
  const rename = async (fields) => {
    if (await change("me", { name: fields.get("name") })) toast(say("page-saved"));
  };
  return h(
    "section.own-card",
    {},
    h(
      "div.own-cloth",
      {},
      likeness(me.portrait),
      h(
        "div",
        {},
        h("h2", {}, h("bdi", {}, me.name || say("nameless"))),
        button(say("page-pick-portrait"), () => portraitSheet(me, change)),
      ),
    ),
    h("dl.own-figures", {}, figures),
    link("you/figures", say("own-figures"), "key"),
    h("p.small", {}, say("authority-about")),
    !me.has_messenger &&
      form("line", rename, nameField(me.name), h("button.key", {}, say("page-save"))),
  );
}

/**
 * @param {Me} me
 * @param {Change} change
 */
function portraitSheet(me, change) {
  const keys = PORTRAITS.map((portrait, at) => {
    const onclick = async () => (await change("me", { portrait })) && closeSheet();
    const label = say(`page-portrait-${portrait}`);
    const props = { "aria-label": label, "aria-pressed": portrait === me.portrait, onclick };
    return h("button.key", props, likeness(portrait, at));
  });
  openSheet(say("page-your-portrait"), () => [h("div.own-portraits", {}, keys)]);
}

/**
 * What the club keeps of them, and how it could keep more.
 * @param {Me} me
 * @param {Change} change
 */
function keeping(me, change) {
  if (me.profile && me.has_messenger) return null;
  return h(
    "section",
    {},
    h("p", {}, say(me.profile ? "page-profile-about" : "page-guest-about")),
    !me.profile && button(say("make-profile"), () => change("me", { profile: true }), "primary"),
    !me.has_account && h("p.small", {}, say("page-browser-only")),
    !me.has_messenger && h("p.small", {}, say("page-no-messenger")),
    !me.has_account && signInKey("page-keep-games"),
  );
}

/**
 * @param {Me} me
 * @param {Change} change
 */
function partners(me, change) {
  /** @param {number[]} ids */
  const invite = (ids) => () =>
    once(async () => goToTable(await api("me/invite", { partners: ids })));
  const first = me.partners.slice(0, 3).map(({ id }) => id);
  const rows = me.partners.map(({ id, name, portrait, games, authority, muted }, at) =>
    h(
      "div.own-partner",
      { key: id, role: "group", "aria-label": name },
      likeness(portrait, at + 1),
      h(
        "p",
        {},
        h("b", {}, name),
        h("span.small", {}, say("page-partner-figures", { games, authority })),
      ),
      button(say("page-partner-invite"), invite([id]), "", {
        "aria-label": say("invite-one", { name }),
      }),
      toggle(say("page-partner-invites"), !muted, () =>
        change("me/mute", { partner: id, on: !muted }),
      ),
    ),
  );
  return h(
    "section",
    {},
    h("h2", {}, say("partners")),
    rows.length ? rows : h("p.small", {}, say("no-partners", { games: me.games_to_be_partners })),
    first.length > 1 &&
      button(say("invite-many", { count: first.length }), invite(first), "primary"),
  );
}
