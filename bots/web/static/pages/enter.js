// Where a link from outside leads: a chat's one-use link, a service's way back, a message's Stop,
// the operator's invite.

import { h, patch } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { api, greet, Refusal, ROOT, signIn, token, zone } from "../club/api.js";
import { circleCodeIn } from "../club/circles.js";
import { GAMES } from "../club/games.js";
import { address, go, renameAddress } from "../club/routes.js";
import { signInKey } from "../signin/keys.js";
import { conclude } from "../signin/sign-in.js";
import {
  attempt,
  button,
  deadEnd,
  form,
  header,
  lines,
  link,
  nameField,
  notice,
  once,
} from "../ui/widgets.js";
import { doorway, scene } from "./scene.js";

/** @import { Child } from "../base/dom.js" */

/** It leaves the address at once, and the tab keeps it for a reload or Try again. */
function takeSecret() {
  const secret = location.hash.slice(1) || location.search.slice(1) || recall("secret", true);
  remember("secret", secret, true);
  renameAddress(address());
  return secret;
}

/**
 * @param {Element} root
 * @param {Child[]} content
 */
function show(root, ...content) {
  patch(root, header(say("page-title")), h("main.column", {}, notice(...content)));
}

/**
 * @param {Element} root
 * @param {string} [service]
 */
export async function enterPage(root, service) {
  if (!service) return byLink(root, takeSecret());
  const [query, begun] = [takeSecret(), recall("attempt")];
  remember("attempt", "");
  show(root, h("p", { role: "status" }, say("page-signing-in")));
  await attempt(async () => {
    const sent = api(`sessions/${service}`, { attempt: begun, query, zone: zone() });
    const entry = await sent.finally(() => go(recall("left-from"), true));
    await conclude(entry);
  });
}

/**
 * @param {Element} root
 * @param {string} given
 */
async function byLink(root, given) {
  let whose;
  try {
    whose = await api("links", { link: given });
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 403)) throw error;
    const [spent, opened] = recall("spent-link").split(" ");
    return spent === given && token() ? go(`t/${opened}`, true) : deadEnd(root, error.message);
  }
  const { name, account, table, is_you } = whose;
  const open = () =>
    once(async () => {
      const session = await api("sessions/link", { link: given, zone: zone() });
      signIn(session.token, is_you === false || undefined);
      if (is_you !== false) remember("spent-link", `${given} ${table}`);
      await greet();
      go(`t/${table}`, true);
    });
  if (is_you) return open(); // which spends it
  show(
    root,
    h("h2", {}, say(circleCodeIn(table) ? "page-link-whose-circle" : "page-link-whose")),
    lines([name || say("nameless"), account], "side"),
    is_you === false && h("p.small", {}, say("page-this-tab-only")),
    button(say(circleCodeIn(table) ? "page-link-open-circle" : "page-link-open"), open, "primary"),
    h("div.keys.quiet", {}, link("", say("page-link-not-me"), "key")),
  );
}

/**
 * The operator's invite to a closed club.
 * @param {Element} root
 */
export function welcomePage(root) {
  const invite = takeSecret();
  /** @param {FormData} fields */
  const enter = (fields) =>
    once(async () => {
      const name = fields.get("name") ?? "";
      signIn((await api("sessions/invite", { invite, name, zone: zone() })).token);
      await greet();
      go("", true);
    });
  const fields = [!token() && nameField(), h("button.key.primary", {}, say("page-come-in"))];
  const [greeting, table] = [say("page-invited"), scene(GAMES[0].name)];
  const paper = form("panel", enter, ...fields);
  patch(root, header(say("page-title")), doorway([greeting, say("page-welcome")], table, paper));
}

/**
 * It asks first, since mail programs open links to check them.
 * @param {Element} root
 */
export function stopPage(root) {
  const key = /^[\w-]+/.exec(takeSecret())?.[0];
  const stoppedNothing = () => {
    remember("secret", "", true);
    const way = token() ? link("you/accounts", say("page-you"), "key") : signInKey("page-sign-in");
    show(root, h("p", { role: "alert" }, say("page-stopped-nothing")), way);
  };
  if (!key) return stoppedNothing();
  const stop = () =>
    once(async () => {
      try {
        await api(`mail/stop/${key}`, {});
      } catch (error) {
        if (error instanceof Refusal && error.status === 404) return stoppedNothing();
        throw error;
      }
      show(
        root,
        h("p", { role: "status" }, say("page-stopped")),
        h("a.key", { href: ROOT }, say("page-home")),
      );
    });
  show(root, h("p", {}, say("page-stop-ask")), button(say("page-stop"), stop, "primary"));
}
