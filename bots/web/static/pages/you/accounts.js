// On your own page: your ways in, where you are called, your sessions, and leaving the club.

import { h } from "../../base/dom.js";
import { remember } from "../../base/stored.js";
import { say } from "../../base/words.js";
import { api, signOut, token } from "../../club/api.js";
import { go } from "../../club/routes.js";
import { signInKey } from "../../signin/keys.js";
import { closeSheet, confirmFirst, openSheet } from "../../ui/sheet.js";
import { button, choiceOf, form, once, toast, toggle } from "../../ui/widgets.js";

/** @import { Accounts, Me, Session } from "../../club/wire.js" */
/** @import { Change } from "../you.js" */

const LONGEST_FEEDBACK = 900;

/**
 * @param {Me} me
 * @param {Accounts} own
 * @param {Change} change
 */
export function accountsSection(me, own, change) {
  const sessions = own.sessions.map((each) => session(each, change));
  return [
    waysIn(own, change),
    // A guest who signed out could never come back.
    own.accounts.length > 0 && h("section", {}, h("h2", {}, say("page-sessions")), sessions),
    partingKeys(me),
  ];
}

/** @param {Me} me */
export function partingKeys(me) {
  const forget = button(say("page-forget"), () => askToForget(me));
  return h("div.keys.quiet", {}, button(say("page-feedback"), feedbackSheet), forget);
}

/**
 * @param {Accounts} own
 * @param {Change} change
 */
function waysIn({ accounts, mail }, change) {
  const chats = accounts.filter(({ is_home }) => is_home !== null);
  const ways = accounts.map(({ id, name }) => {
    const remove = () =>
      confirmFirst(
        say("page-remove-way"),
        say("remove-way-ask", { way: name }),
        [say("remove-way-confirm"), say("forget-keep")],
        () => change("me/accounts/remove", { account: id }),
      );
    const props = { "aria-label": `${say("page-remove-way")}: ${name}` };
    const key = accounts.length > 1 && button(say("page-remove-way"), remove, "", props);
    return h("div.way", { key: id }, h("p", {}, name), key);
  });
  const add = ways.length ? signInKey("page-add-way") : signInKey("page-keep-games", "primary");
  return h(
    "section",
    {},
    h("h2", {}, say("accounts")),
    ways.length
      ? ways
      : h("p", {}, say("page-browser-only"), " ", add && say("page-add-way-about")),
    chats.length > 1 &&
      choiceOf(
        say("page-home-chat"),
        chats.map(({ id, name }) => [id, name]),
        chats.find(({ is_home }) => is_home)?.id,
        (account) => change("me/accounts/home", { account }),
      ),
    mail !== null &&
      toggle(say("mail-notices"), mail, () => change("me/accounts/mail", { on: !mail })),
    mail !== null && h("p.small", {}, say("page-mail-about")),
    add,
  );
}

/**
 * @param {Session} own
 * @param {Change} change
 */
function session({ id, title, way, since, is_this }, change) {
  const leave = () =>
    once(async () => {
      const ending = token();
      await api("me/sessions/end", { session: id });
      signOut(ending);
      go("", true);
    });
  const end = is_this ? leave : () => change("me/sessions/end", { session: id });
  const about = h("span.small", {}, [way, since].filter(Boolean).join(" · "));
  const name = h("p", {}, title, " ", is_this && h("b.here", {}, say("page-this-session")), about);
  return h("div.way", { key: id }, name, button(say("page-sign-out"), end));
}

function feedbackSheet() {
  /** @param {FormData} fields */
  const send = (fields) =>
    once(async () => {
      await api("feedback", { text: fields.get("text") });
      closeSheet();
      toast(say("feedback-taken"));
    });
  const box = h("textarea", { name: "text", rows: 5, maxlength: LONGEST_FEEDBACK, required: true });
  openSheet(say("page-feedback"), () => [
    form(
      "stack",
      send,
      h("label.field", {}, h("span", {}, say("page-feedback-ask")), box),
      h("button.key.primary", {}, say("page-send")),
    ),
  ]);
}

/** @param {Me} me */
function askToForget(me) {
  confirmFirst(
    say("page-forget"),
    say("forget-ask", { days: me.backup_days }),
    [say("forget-confirm"), say("forget-keep")],
    () =>
      once(async () => {
        const ending = token();
        await api("me/forget", {});
        signOut(ending);
        for (const name of ["recaps", "mail", "offered"]) remember(name, "");
        go("", true);
        toast(say("page-forgotten"));
      }),
  );
}
