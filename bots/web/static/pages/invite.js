// A table's link, as it meets someone whom this browser does not know, or knows as someone else.

import { h, patch } from "../base/dom.js";
import { say } from "../base/words.js";
import { api, becomeGuest, ownName, Refusal, token } from "../club/api.js";
import { address, goToTable, renameAddress, reopen } from "../club/routes.js";
import { signInKey } from "../signin/keys.js";
import { unlessSeated } from "../signin/namesake.js";
import { inMessengers } from "../table/inviting.js";
import {
  attempt,
  button,
  deadEnd,
  form,
  header,
  link,
  nameField,
  once,
  setTitle,
} from "../ui/widgets.js";
import { doorway, scene } from "./scene.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Invitation } from "../club/wire.js" */
/** @typedef {Parameters<typeof form>[1]} Submit */

/** @type {Record<string, [string, object]>} what each button asks of the table */
const WAYS_IN = { join: ["join", {}], watch: ["watch", {}], next: ["watch", { next: true }] };

/** @param {Invitation} invite */
const usualWay = ({ may_sit, may_watch }) => (may_sit ? "join" : may_watch ? "watch" : "look");

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function invitePage(root, signal, code) {
  const first = await invitation(root, code);
  if (!first || signal.aborted) return;

  /** @type {(name: string, way: string) => Promise<void>} */
  const enter = async (name, way) => {
    await becomeGuest(name);
    if (!WAYS_IN[way]) return reopen();
    const [action, body] = WAYS_IN[way];
    try {
      goToTable(await api(`tables/${code}/${action}`, body));
    } catch (error) {
      reopen(); // they can still watch
      throw error;
    }
  };

  /** @param {Invitation} invite */
  function draw(invite) {
    /** @type {Submit} */
    const submit = (fields, _, pressed) =>
      once(async () => {
        // The page may have lain open while they sat down in another browser.
        const [name, now] = [`${fields.get("name")}`, await api(`invites/${code}`)];
        draw(now);
        if (!now.may_look) return;
        await unlessSeated(name, now.seats, () =>
          attempt(() => enter(name, pressed || usualWay(invite))),
        );
      });
    show(
      root,
      invite,
      [invite.headline, ...(invite.may_look ? invite.about : [])],
      ...offers(invite, submit),
      invite.messengers.length > 0 && h("section", {}, inMessengers(invite.messengers)),
      invite.may_look && h("div.keys.quiet", {}, link(`t/${code}/rules`, say("rules"), "key")),
    );
  }

  draw(first);
}

/**
 * Where an email about one's own seat leads.
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function seatPage(root, signal, code) {
  const asAnyLink = () => {
    renameAddress(address());
    reopen();
  };
  const view = token() && (await api(`tables/${code}`).catch(unlessShutOut));
  if (signal.aborted) return;
  if (view && view.seat !== null) return asAnyLink();
  const invite = await invitation(root, code);
  if (!invite || signal.aborted) return;
  if (!invite.may_look) return asAnyLink();
  const why = token()
    ? say("page-back-to-seat-other", { name: ownName() || say("nameless") })
    : say("page-back-to-seat-about");
  const signIn = signInKey("page-sign-in", "primary");
  show(
    root,
    { ...invite, chairs: 0 },
    [say("page-back-to-seat")],
    h("section", {}, h("p", {}, why, signIn && ` ${say("page-back-to-seat-sign-in")}`), signIn),
    h("div.keys.quiet", {}, button(say("page-link-not-me"), asAnyLink)),
  );
}

/**
 * @param {Invitation} invite
 * @param {Submit} submit
 */
function offers({ may_sit, may_look, may_watch, takes_guests, has_push, pace }, submit) {
  if (!may_look) {
    const home = link("", say("page-home"), "key.primary");
    return [h("section", {}, h("p", {}, say("page-table-closed-about")), home)];
  }
  const signIn = signInKey("page-sign-in", "primary");
  if (!takes_guests) return [h("section", {}, h("p", {}, say("page-no-guests")), signIn)];
  if (may_sit) {
    const watch = may_watch && h("button.key", { value: "watch" }, say("watch"));
    const join = h("div.keys", {}, h("button.key.primary", {}, say("join")), watch);
    const warning = say(has_push ? "page-push-guest" : "page-guest-not-called");
    const note = pace === "days" && h("p.note", {}, warning);
    return [form("panel", submit, note, nameField(), join, signInKey("page-been-here"))];
  }
  const look = h("button.key.primary", {}, say(may_watch ? "watch" : "page-look-on"));
  const next = may_watch && h("button.key", { value: "next" }, say("im-next"));
  const about = may_watch && h("p.small", {}, say("page-watch-about"));
  const back = signInKey("page-sign-in");
  return [
    form("panel", submit, nameField(), h("div.keys", {}, look, next), about),
    h("section", {}, h("p", {}, say(back ? "page-yours-here" : "page-namesake-guest")), back),
  ];
}

/**
 * @param {Element} root
 * @param {Invitation} invite
 * @param {[string, ...string[]]} greeting
 * @param {Child[]} paper
 */
function show(root, { title, game, seats, chairs, may_look }, greeting, ...paper) {
  const table = scene(
    game,
    may_look ? [...seats, ...Array(chairs).fill(null)] : [null, null, null],
  );
  setTitle(title);
  patch(root, header(title), doorway(greeting, table, ...paper));
}

/**
 * Nothing, once the page says why not.
 * @param {Element} root
 * @param {string} code
 * @returns {Promise<Invitation | void>}
 */
function invitation(root, code) {
  return api(`invites/${code}`).catch((error) => {
    unlessShutOut(error);
    deadEnd(root, error.message);
    // Whoever sits there may have come from an email, in another browser.
    root.querySelector(".keys")?.append(signInKey("page-sign-in", "primary") || "");
  });
}

/** @param {unknown} error */
function unlessShutOut(error) {
  if (!(error instanceof Refusal && [403, 404].includes(error.status))) throw error;
}
