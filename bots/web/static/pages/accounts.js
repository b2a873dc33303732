// On your own page: your ways in, where you are called, and your sessions.

import { h } from "../base/dom.js";
import { language, say } from "../base/words.js";
import { api, signOut } from "../club/api.js";
import { go } from "../club/routes.js";
import { signInKey } from "../signin/keys.js";
import { confirmFirst } from "../ui/sheet.js";
import { button, choiceOf, once } from "../ui/widgets.js";

/** @import { Accounts } from "../club/wire.js" */

/**
 * @param {Accounts} own
 * @param {() => Promise<void>} refresh
 */
export function accountSections({ accounts, mail, sessions }, refresh) {
  /** @type {(path: string, body: object) => Promise<boolean>} */
  const change = (path, body) =>
    once(async () => {
      await api(`me/${path}`, body);
      await refresh();
    });
  const chats = accounts.filter(({ is_home }) => is_home !== null);
  const ways = accounts.map(({ id, name }) => {
    const remove = () =>
      confirmFirst(
        say("page-remove-way"),
        say("remove-way-ask", { way: name }),
        [say("remove-way-confirm"), say("forget-keep")],
        () => change("accounts/remove", { account: id }),
      );
    const props = { "aria-label": `${say("page-remove-way")}: ${name}` };
    const key = accounts.length > 1 && button(say("page-remove-way"), remove, "", props);
    return h("div.way", { key: id }, h("p", {}, name), key);
  });
  const signedIn = sessions.map(({ id, device, way, began, is_this }) => {
    const date = new Date(began * 1000).toLocaleDateString(language());
    const about = [is_this && say("page-this-session"), way, date].filter(Boolean).join(" · ");
    const end = () => (is_this ? leave(id) : change("sessions/end", { session: id }));
    const name = h("p", {}, device || say("page-a-browser"), h("span.small", {}, about));
    return h("div.way", { key: id }, name, button(say("page-sign-out"), end));
  });
  const add = signInKey(
    accounts.length ? "page-add-way" : "page-keep-games",
    accounts.length ? "" : "primary",
  );
  return [
    (accounts.length > 0 || add) &&
      h(
        "section",
        {},
        h("h2", {}, say("accounts")),
        accounts.length ? ways : h("p.small", {}, say("page-add-way-about")),
        chats.length > 1 &&
          choiceOf(
            say("page-home-chat"),
            chats.map(({ id, name }) => [id, name]),
            chats.find(({ is_home }) => is_home)?.id,
            (account) => change("accounts/home", { account }),
          ),
        mail !== null &&
          button(say("mail-notices"), () => change("accounts/mail", { on: !mail }), "", {
            "aria-pressed": mail,
          }),
        mail !== null && h("p.small", {}, say("page-mail-about")),
        add,
      ),
    // A guest who signed out could never come back.
    accounts.length > 0 && h("section", {}, h("h2", {}, say("page-sessions")), signedIn),
  ];
}

/** @param {number} session */
function leave(session) {
  return once(async () => {
    await api("me/sessions/end", { session });
    signOut();
    go("", true);
  });
}
