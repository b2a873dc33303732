// Your own page: name, Authority, partners, history and settings.

import { h, patch } from "../base/dom.js";
import { remember } from "../base/stored.js";
import { language, say } from "../base/words.js";
import { api, noteName, signOut } from "../club/api.js";
import { go, goToTable } from "../club/routes.js";
import { preferenceKeys } from "../ui/preferences.js";
import { closeSheet, confirmFirst, openSheet } from "../ui/sheet.js";
import {
  button,
  choiceOf,
  field,
  form,
  header,
  lines,
  nameField,
  once,
  setTitle,
  tableLink,
  toast,
} from "../ui/widgets.js";
import { accountSections } from "./accounts.js";
import { changeLanguage } from "./home.js";

/** @import { Accounts, History, Me } from "../club/wire.js" */

/** @typedef {(path: string, body: object) => Promise<boolean>} Change */

const LONGEST_FEEDBACK = 900;

/** @param {Element} root */
export async function youPage(root) {
  /** @type {[Me, History, Accounts]} */
  let [me, history, own] = await Promise.all([api("me"), api("me/history"), api("me/accounts")]);
  let pages = 1;

  /** @type {Change} */
  const change = (path, body) =>
    once(async () => {
      me = await api(path, body);
      noteName(me.name);
      draw();
    });

  const more = () =>
    once(async () => {
      const next = await api(`me/history/${pages + 1}`);
      [history, pages] = [{ ...next, tables: [...history.tables, ...next.tables] }, pages + 1];
      draw();
    });

  async function refresh() {
    [me, own] = await Promise.all([api("me"), api("me/accounts")]);
    draw();
  }

  function draw() {
    const [accounts, sessions] = accountSections(own, refresh);
    patch(
      root,
      header(me.name || say("nameless"), say(me.profile ? "profile" : "guest")),
      h(
        "main.column",
        {},
        standing(me, change),
        accounts,
        partners(me, change),
        h(
          "div.entries",
          {},
          h("h2", {}, say("history")),
          history.tables.length
            ? history.tables.map(tableLink)
            : h("p.small", {}, say("page-no-history")),
          history.more && button(say("page-earlier"), more),
        ),
        settings(me, change, draw),
        sessions,
        h(
          "div.keys.quiet",
          {},
          button(say("page-feedback"), feedbackSheet),
          button(say("page-forget"), () => askToForget(me)),
        ),
      ),
    );
  }

  setTitle(say("page-you"));
  draw();
}

/**
 * @param {Me} me
 * @param {Change} change
 */
function standing(me, change) {
  const { authority, games } = me;
  return h(
    "section",
    {},
    lines(
      say("profile-figures", { authority, games, partners: me.partners.length }).split("\n"),
      "figures",
    ),
    lines(me.figures.flat()),
    lines(
      [say("authority-about"), say(me.profile ? "page-profile-about" : "page-guest-about")],
      "small",
    ),
    !me.has_account && h("p.small", {}, say("page-browser-only")),
    !me.has_messenger && h("p.small", {}, say("page-no-messenger")),
    !me.profile && button(say("make-profile"), () => change("me", { profile: true })),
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
  const rows = me.partners.map(({ id, name, games, authority, muted }) =>
    h(
      "div.stack",
      { key: id },
      h("p", {}, say("partner", { name, games, authority })),
      h(
        "div.keys",
        {},
        button(say("invite-one", { name }), invite([id])),
        button(say(muted ? "unmute" : "mute"), () =>
          change("me/mute", { partner: id, on: !muted }),
        ),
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

/**
 * @param {Me} me
 * @param {Change} change
 * @param {() => void} draw
 */
function settings(me, change, draw) {
  /** @param {number} hour */
  const clock = (hour) => `${Math.floor(hour)}${hour % 1 ? `:${Math.round((hour % 1) * 60)}` : ""}`;
  /** @type {Map<string, string>} */
  const quiet = new Map(
    [...me.quiet_choices, me.quiet].map(([from, until]) => [
      `[${from},${until}]`,
      from === until ? say("page-none") : `${clock(from)}–${clock(until)}`,
    ]),
  );
  /** @type {[boolean | null, string][]} */
  const forced = [
    [null, say("page-forced-auto")],
    [true, say("page-forced-on")],
    [false, say("page-forced-off")],
  ];
  /** @type {(name: string) => (fields: FormData) => Promise<void>} */
  const save = (name) => async (fields) => {
    if (await change("me", { [name]: fields.get(name) })) toast(say("page-saved"));
  };
  const saveKey = () => h("button.key", {}, say("page-save"));
  const zones = h("datalist", { id: "zones" }, ...me.zones.map((value) => h("option", { value })));
  return h(
    "section",
    {},
    h("h2", {}, say("settings")),
    !me.has_messenger && form("line", save("name"), nameField(me.name), saveKey()),
    choiceOf(
      say("page-language"),
      [
        ["ru", say("page-language-ru")],
        ["en", say("page-language-en")],
      ],
      language(),
      changeLanguage,
    ),
    h("div.keys.pairs", {}, preferenceKeys(draw)),
    choiceOf(say("page-forced"), forced, me.forced_moves, (forced_moves) =>
      change("me", { forced_moves }),
    ),
    h(
      "p.small",
      {},
      say(`setting-forced-${me.forced_moves === null ? "auto" : me.forced_moves ? "on" : "off"}`),
    ),
    form(
      "line",
      save("zone"),
      field(say("zone"), { name: "zone", value: me.zone, list: "zones", required: true }),
      zones,
      saveKey(),
    ),
    me.has_account &&
      choiceOf(say("quiet"), [...quiet], JSON.stringify(me.quiet), (hours) =>
        change("me", { quiet: JSON.parse(hours) }),
      ),
  );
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
        await api("me/forget", {});
        signOut();
        for (const name of ["recaps", "mail", "offered"]) remember(name, "");
        go("", true);
        toast(say("page-forgotten"));
      }),
  );
}
