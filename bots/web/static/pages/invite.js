// An invite link, as it meets someone whom the club does not know yet.

import { h, patch } from "../base/dom.js";
import { say } from "../base/words.js";
import { api, becomeGuest, Refusal } from "../club/api.js";
import { goToTable, reopen } from "../club/routes.js";
import { signInKey } from "../signin/keys.js";
import { deadEnd, form, header, lines, nameField, once, setTitle } from "../ui/widgets.js";

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function invitePage(root, signal, code) {
  /** @type {import("../club/wire.js").Invitation} */
  let invite;
  try {
    invite = await api(`invites/${code}`);
  } catch (error) {
    if (error instanceof Refusal && [403, 404].includes(error.status)) {
      deadEnd(root, error.message);
      // Whoever sits there may have come from an email, in another browser.
      return root.querySelector(".keys")?.append(signInKey("page-sign-in") || "");
    }
    throw error;
  }
  if (signal.aborted) return;
  const maySit = ["lobby", "interval"].includes(invite.phase);

  /** @param {FormData} fields */
  const enter = (fields) =>
    once(async () => {
      await becomeGuest(`${fields.get("name")}`);
      if (!maySit) return reopen();
      try {
        goToTable(await api(`tables/${code}/join`, {}));
      } catch (error) {
        reopen(); // they can still look on
        throw error;
      }
    });

  setTitle(invite.title);
  patch(
    root,
    header(invite.title),
    h(
      "main.column",
      {},
      form(
        "panel",
        enter,
        h("h2", {}, say(maySit ? "invitation-nameless" : "began-without-you")),
        lines(invite.about),
        maySit && invite.pace === "days" && h("p.note", {}, say("page-cannot-call")),
        nameField(),
        h("button.key.primary", {}, say(maySit ? "join" : "page-look-on")),
      ),
      h("div.keys.quiet", {}, signInKey("page-been-here")),
    ),
  );
}
