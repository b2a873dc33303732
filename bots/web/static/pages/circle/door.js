// A circle's link, as it meets someone who has yet to join.

import { h, patch } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { api, becomeGuest, ownName, Refusal, token } from "../../club/api.js";
import { GAMES } from "../../club/games.js";
import { address, renameAddress, reopen } from "../../club/routes.js";
import { signInKey } from "../../signin/keys.js";
import {
  apart,
  button,
  deadEnd,
  form,
  header,
  nameField,
  once,
  setTitle,
} from "../../ui/widgets.js";
import { doorway, scene } from "../scene.js";

/** @import { CircleInvitation } from "../../club/wire.js" */

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function doorPage(root, signal, code) {
  /** @type {CircleInvitation} */
  let invite;
  try {
    invite = await api(`circles/${code}/invitation`);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
    deadEnd(root, error.message);
    // A member's old link still works, once this browser knows them.
    if (!token()) root.querySelector(".keys")?.append(signInKey("page-sign-in", "primary") || "");
    return;
  }

  /** @param {FormData} fields */
  const join = (fields) =>
    once(async () => {
      await becomeGuest(`${fields.get("name")}`);
      await api(`circles/${code}/join`, {}).finally(draw);
      reopen();
    });

  /** A letter goes only to a member, who must not join again under another name. */
  function backIn() {
    const asAnyLink = () => {
      renameAddress(address());
      draw();
    };
    const why = token()
      ? say("page-circle-back-other", { name: ownName() || say("nameless") })
      : say("page-circle-back-about");
    return h(
      "section",
      {},
      h("p", {}, why),
      signInKey("page-sign-in", "primary"),
      h("div.keys.quiet", {}, button(say("page-link-not-me"), asAnyLink)),
    );
  }

  function offer() {
    if (location.hash === "#seat") return backIn();
    const isKnown = !!token();
    if (invite.is_full || !(isKnown || invite.takes_guests)) {
      const why = say(invite.is_full ? "refused-circle-full" : "page-no-guests");
      return h("section", {}, h("p", {}, why), !isKnown && signInKey("page-sign-in", "primary"));
    }
    return form(
      "panel",
      join,
      isKnown
        ? h("p", {}, say("page-circle-join-as", { name: ownName() || say("nameless") }))
        : nameField(),
      h("button.key.primary", {}, say("page-circle-join")),
      !isKnown && signInKey("page-been-here"),
    );
  }

  function draw() {
    if (signal.aborted) return;
    const links = (token() ? [] : invite.messengers).map(({ title, url }) =>
      h("a.key", { href: url, target: "_blank" }, title),
    );
    const about = h("p.small", {}, say("page-circle-in-messengers"));
    setTitle(invite.name);
    patch(
      root,
      header(say("page-title")),
      doorway(
        [
          apart(invite.name),
          say("page-circle-invites"),
          say("page-circle-size", { count: invite.size }),
        ],
        scene(GAMES[0].name),
        offer(),
        links.length > 0 && h("section", {}, about, h("div.keys", {}, links)),
      ),
    );
  }

  draw();
}
