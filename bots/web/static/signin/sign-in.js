// The ways in: each proves an account, which then signs in, or is joined to one's own.

import { h, svg } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { api, greet, ownName, Refusal, signIn, token, zone } from "../club/api.js";
import { app } from "../club/app.js";
import { address as pageAddress, reopen } from "../club/routes.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { button, field, form, icon, lines, nameField, once, toast } from "../ui/widgets.js";

/** @import { Entered, Me, Ways } from "../club/wire.js" */

const CODE_LIFE_MS = 600_000;
const SIGNS = {
  bot: "M4 5h16v11H10l-4 4v-4H4zM8.5 10.5h.1M12 10.5h.1M15.5 10.5h.1",
  service: "M12 4a4 4 0 100 8 4 4 0 000-8zM5 20c.5-3.5 3-5 7-5s6.5 1.5 7 5",
  mail: "M3 6h18v13H3zM3 7l9 7 9-7",
};

// A session that is not taken up until its person has a name: nobody sits down without one.
let unnamed = "";

/** @param {boolean} [toBeCalled] only the ways that can bring a reminder */
export function signInSheet(toBeCalled = false) {
  return once(async () => {
    /** @type {Ways} */
    const { bots, services, email } = await api("ways");
    const hasStoppedMail = toBeCalled && (await api("me/accounts")).mail === false;
    const resume = () => once(() => conclude({}, true));
    // Odnoklassniki is reached through VK ID. A service's page refuses to open inside a messenger.
    const offered = services.flatMap((way) => (way === "vk-id" ? [way, "odnoklassniki"] : way));
    const keys = [
      hasStoppedMail && button(say("page-resume-mail"), resume, "primary"),
      !!unnamed && !token() && button(say("page-finish-signing-in"), askForName, "primary"),
      ...Object.entries(bots).map(([name, url]) =>
        wayKey("bot", say("page-by-bot", { way: say(`way-${name}`) }), () => botSheet(name, url)),
      ),
      ...(toBeCalled || app.name ? [] : offered).map((way) =>
        wayKey("service", say(`page-by-${way}`), () => leaveFor(way)),
      ),
      email && wayKey("mail", say("page-by-email"), () => mailSheet(toBeCalled)),
    ];
    const [title, about] = toBeCalled
      ? pageAddress().startsWith("c/")
        ? ["page-circle-get-called", "page-circle-get-called-about"]
        : ["page-get-called", "page-get-called-about"]
      : token()
        ? ["page-add-way", "page-add-way-about"]
        : ["page-sign-in", "page-sign-in-about"];
    openSheet(say(title), () => [h("p", {}, say(about)), h("div.stack", {}, keys)]);
  });
}

/**
 * @param {keyof SIGNS} kind
 * @param {string} label
 * @param {() => unknown} onclick
 */
function wayKey(kind, label, onclick) {
  const drawn = { viewBox: "0 0 24 24", "aria-hidden": true };
  const sign = svg("svg.icon", drawn, svg("path", { d: SIGNS[kind] }));
  return h(
    "button.key.way-in",
    { type: "button", onclick },
    sign,
    h("span", {}, label),
    icon("next"),
  );
}

/**
 * @param {string} name
 * @param {string} url
 */
function botSheet(name, url) {
  const way = say(`way-${name}`);
  openSheet(say("page-by-bot", { way }), () => [
    h("p", {}, say("page-bot-steps")),
    h("a.key", { href: url, target: "_blank" }, say("page-open-bot", { way })),
    codeForm((code) => api("sessions/code", { code, zone: zone() })),
    h("p.small", {}, say("page-own-code-only")),
  ]);
}

/** A phone may load the page afresh while its owner is reading the mail. */
function codeOnItsWay() {
  const sent = JSON.parse(recall("mail") || "null");
  return sent && Date.now() - sent.at <= CODE_LIFE_MS ? sent : null;
}

/** @param {boolean} wantsMail */
function mailSheet(wantsMail) {
  const sent = codeOnItsWay();
  if (!sent) return addressSheet("", wantsMail);
  /** @param {string} code */
  const prove = async (code) => {
    const entry = await api("sessions/email", { attempt: sent.attempt, code, zone: zone() });
    remember("mail", "");
    return entry;
  };
  openSheet(say("page-by-email"), () => [
    h("p", {}, say("page-code-sent", { address: sent.address })),
    codeForm(prove, wantsMail),
    h(
      "div.keys.quiet",
      {},
      button(say("page-send-again"), () => addressSheet(sent.address, wantsMail)),
    ),
  ]);
}

/**
 * @param {string} value
 * @param {boolean} wantsMail
 */
function addressSheet(value, wantsMail) {
  /** @param {FormData} fields */
  const send = (fields) =>
    once(async () => {
      const address = `${fields.get("address")}`.trim();
      const { attempt } = await api("attempts/email", { address }).catch((error) => {
        // No more codes will be sent, but the one that they have is still good.
        const isLimited = error instanceof Refusal && error.status === 429;
        if (isLimited && codeOnItsWay()?.address === address) mailSheet(wantsMail);
        throw error;
      });
      remember("mail", JSON.stringify({ attempt, address, at: Date.now() }));
      mailSheet(wantsMail);
    });
  const props = { name: "address", inputmode: "email", autocomplete: "email", required: true };
  openSheet(say("page-by-email"), () => [
    form(
      "stack",
      send,
      field(say("page-address"), { ...props, autocapitalize: "none", value }),
      h("button.key.primary", {}, say("page-send-code")),
    ),
    h("p.small", {}, say("page-address-about")),
  ]);
}

/**
 * @param {(code: string) => Promise<Entered>} send
 * @param {boolean} [wantsMail]
 */
function codeForm(send, wantsMail = false) {
  const props = { name: "code", inputmode: "numeric", autocomplete: "one-time-code" };
  return form(
    "stack.sign-in-code",
    (fields) => once(async () => conclude(await send(`${fields.get("code")}`), wantsMail)),
    field(say("page-sign-in-code"), { ...props, required: true }),
    h("button.key.primary", {}, say("page-go-on")),
  );
}

/** @param {string} way */
function leaveFor(way) {
  return once(async () => {
    const { attempt, url } = await api(`attempts/${way}`, {});
    // Not this tab's alone: the service's own app may come back in another.
    remember("attempt", attempt);
    remember("left-from", pageAddress());
    location.assign(url);
  });
}

/**
 * @param {Entered} entry
 * @param {boolean} [wantsMail] they came to be reminded, by an address that may have been stopped
 */
export async function conclude({ token: given, ticket, sides }, wantsMail = false) {
  if (ticket && sides) return askToJoin(ticket, sides, wantsMail);
  if (given) signIn(given);
  if (wantsMail) await api("me/accounts/mail", { on: true });
  await greet();
  const lacksName = !ownName() && !(/** @type {Me} */ (await api("me")).has_messenger);
  if (lacksName) {
    unnamed = token();
    signIn("");
  }
  reopen();
  if (lacksName) askForName();
  else toast(say("page-signed-in", { name: ownName() || say("nameless") }));
}

/**
 * @param {string} ticket
 * @param {string[][]} sides
 * @param {boolean} wantsMail
 */
function askToJoin(ticket, sides, wantsMail) {
  const join = () =>
    once(async () => conclude(await api("me/accounts/join", { ticket }), wantsMail));
  const swap = () =>
    once(async () => conclude(await api("sessions/instead", { ticket, zone: zone() }), wantsMail));
  const isGuest = sides[0].includes(say("way-browser"));
  openSheet(say("join-ask"), () => [
    ...sides.map((side) => lines(side, "side")),
    h("p.small", {}, say("join-about")),
    button(say("join-confirm"), join, "primary"),
    !app.name && button(say("page-instead", { guest: isGuest }), swap),
    h("div.keys.quiet", {}, button(say("join-keep"), closeSheet)),
  ]);
}

function askForName() {
  /** @param {FormData} fields */
  const save = (fields) =>
    once(async () => {
      signIn(unnamed);
      try {
        await api("me", { name: fields.get("name") });
      } catch (error) {
        signIn("");
        throw error;
      }
      unnamed = "";
      await conclude({});
    });
  openSheet(say("page-what-name"), () => [
    h("p", {}, say("page-name-about")),
    form("stack", save, nameField(), h("button.key.primary", {}, say("page-go-on"))),
  ]);
}
