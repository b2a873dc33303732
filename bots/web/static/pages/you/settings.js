// On your own page: what this device is set to, and what the club is.

import { h } from "../../base/dom.js";
import { language, say } from "../../base/words.js";
import { pushStanding } from "../../club/push.js";
import { pushSwitch } from "../../signin/push.js";
import { installSection } from "../../ui/install-offer.js";
import { reopen } from "../../club/routes.js";
import { holidayKey } from "../../table/holiday.js";
import { preferenceKeys } from "../../ui/preferences.js";
import { choiceOf, field, form, toast } from "../../ui/widgets.js";
import { changeLanguage } from "../home.js";

/** @import { Accounts, Me } from "../../club/wire.js" */
/** @import { Change } from "../you.js" */

/** @param {() => void} draw */
export function deviceSettings(draw) {
  /** @type {[string, string][]} */
  const languages = ["ru", "en"].map((each) => [each, say(`page-language-${each}`)]);
  return [
    h("section", {}, choiceOf(say("page-language"), languages, language(), changeLanguage)),
    h(
      "section",
      {},
      h("h2", {}, say("page-in-this-browser")),
      h("div.stack", {}, preferenceKeys(draw)),
    ),
    installSection(draw),
  ];
}

/**
 * @param {Me} me
 * @param {Accounts} own
 * @param {Change} change
 * @param {() => void} draw
 */
export function settingsSection(me, own, change, draw) {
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
  const who = me.forced_moves === null ? "auto" : me.forced_moves ? "on" : "off";
  /** @param {FormData} fields */
  const saveZone = async (fields) => {
    if (await change("me", { zone: fields.get("zone") })) toast(say("page-saved"));
  };
  const club = h(
    "section",
    {},
    h("h2", {}, say("page-moves-and-time")),
    choiceOf(say("page-forced"), forced, me.forced_moves, (forced_moves) =>
      change("me", { forced_moves }),
    ),
    h("p.small", {}, say(`setting-forced-${who}`)),
    form(
      "line",
      saveZone,
      field(say("zone"), { name: "zone", value: me.zone, list: "zones", required: true }),
      h("datalist", { id: "zones" }, ...me.zones.map((value) => h("option", { value }))),
      h("button.key", {}, say("page-save")),
    ),
    (me.has_account || pushStanding() !== "none") &&
      choiceOf(say("quiet"), [...quiet], JSON.stringify(me.quiet), (hours) =>
        change("me", { quiet: JSON.parse(hours) }),
      ),
  );
  const hasChat = own.accounts.some(({ is_home }) => is_home);
  return [pushSwitch(hasChat), ...deviceSettings(draw), club, holidaySection(me)];
}

/** @param {Me} me */
function holidaySection({ holiday_until: until, holiday }) {
  return h(
    "section",
    {},
    h("h2", {}, say("page-holiday")),
    h("p", {}, until ? holiday.about[0] : say("page-holiday-about")),
    holidayKey(say(until ? "page-holiday-adjust" : "page-holiday-choose"), reopen),
  );
}
