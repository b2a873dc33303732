// A table before its first deal: what lies beside the cloth, and behind an empty chair.

import { h } from "../base/dom.js";
import { duration, say } from "../base/words.js";
import { LEVELS } from "../club/games.js";
import { isPushKnown } from "../club/push.js";
import { go } from "../club/routes.js";
import { remindKey } from "../signin/keys.js";
import { mayOfferPush } from "../signin/push.js";
import { houseRuleSwitches } from "../ui/house-rules.js";
import { closeSheet, confirmFirst, openSheet } from "../ui/sheet.js";
import { button, choiceOf, lines, link } from "../ui/widgets.js";
import { callKey, circleKey } from "./company.js";
import { inviteBox, inviteLink } from "./inviting.js";
import { dockedTalk } from "./rail.js";
import { lastSaid } from "./talk.js";
import { voicesKey } from "./watchers.js";
import { nextKey, ownPlace, seatKey, stopKey, watchKey } from "./watching.js";

/** @import { Table } from "./table-state.js" */
/** @import { Lobby, Pick, View } from "../club/wire.js" */

/** @type {(table: Table, action: string) => Promise<unknown>} */
const andGo = async (table, action) => (await table.ask(action)) && go(table.wayOut, true);

/**
 * @param {Table} table
 * @param {Lobby} state
 * @param {boolean} hasRail
 */
export function lobby(table, state, hasRail) {
  const { view } = table;
  const { invited, declined, fill_at, author } = state;
  const uncalled = mayOfferPush() ? "page-push-uncalled" : "page-cannot-call";
  const notes = [
    ...view.notes,
    fill_at !== null && say("seeking", { wait: duration(table.secondsUntil(fill_at)) }),
    view.pace === "days" &&
      !view.can_be_called &&
      isPushKnown() &&
      // Only a seat knows whether its person can be called.
      say(view.seat === null ? "page-may-not-call" : uncalled),
  ].flatMap((note) => note || []);
  const about = [
    [...view.about, ...(state.fill_at === null ? [] : [say("house-rules-none")])].join(" · "),
    filling(view),
    invited.length > 0 && say("invited", { names: invited.join(", ") }),
    declined.length > 0 && say("declined", { names: declined.join(", ") }),
  ].flatMap((line) => line || []);
  const isGuest = view.seat !== null && !table.may("start");
  const toHouseRules = () => houseRulesSheet(table);
  const mayChooseSome = table.may("arrange") && state.choices.house_rules.length > 0;
  const leaf = h(
    "div.leaf",
    { tabindex: 0, key: "lobby" },
    !hasRail && lastSaid(table),
    ownPlace(table),
    isGuest &&
      h("p.figures", {}, say("page-starter", { name: view.seats[author ?? -1]?.name ?? "" })),
    view.house_rules && button(view.house_rules, toHouseRules, "differences"),
    view.invite.length > 0 && h("h2", {}, say("page-invite")),
    callKey(table),
    inviteLink(view),
    mayChooseSome && !view.house_rules && button(say("house-rules"), toHouseRules),
    table.lacksCalls && remindKey(),
    table.may("keep") && button(say("keep-open"), () => table.ask("keep")),
    lines(notes, "note"),
    h(
      "div.keys.quiet",
      {},
      link(`t/${view.code}/rules`, say("rules"), "key"),
      table.may("decline") && button(say("decline"), () => andGo(table, "decline")),
      table.may("leave") && button(say("leave"), () => andGo(table, "leave")),
      stopKey(table),
      circleKey(view),
      voicesKey(table),
    ),
    lines(about, "small"),
  );
  const keys = [
    table.may("arrange") && button(say("options"), () => optionsSheet(table)),
    table.may("start") && button(say("start"), () => table.ask("start"), "primary"),
    watchKey(table),
    view.watching?.next && table.may("join") && nextKey(table),
    seatKey(table),
  ];
  return [leaf, keys.some(Boolean) && h("div.keys", {}, keys), hasRail && dockedTalk(table)];
}

/**
 * Whoever has no seat takes it. The others may offer it to a friend, or to a club player.
 * @param {Table} table
 */
export function tapChair(table) {
  if (table.may("join")) return table.join();
  openSheet(say("page-free-chair"), () => {
    const { view } = table;
    return [
      inviteBox(view),
      h("p", {}, filling(view)),
      view.lobby && table.may("arrange") && clubPlayers(table, view.lobby),
    ];
  });
}

/** @param {View} view */
function filling({ lobby, level }) {
  const count = lobby?.club_players;
  return count ? say("club-players-fill", { count, level: say(`level-${level}`) }) : "";
}

/** @type {<T>(values: T[], name: (value: T) => string) => [T, string][]} */
const named = (values, name) => values.map((value) => [value, name(value)]);

/** @type {(table: Table, key: string) => (value: unknown) => unknown} */
const set = (table, key) => (value) => table.ask("arrange", { [key]: value });

/** @type {(table: Table, pick: Pick) => unknown} */
const pick = (table, { option, value }) => table.ask("arrange", { pick: { option, value } });

/**
 * @param {Table} table
 * @param {Lobby} state
 */
function clubPlayers(table, { club_player_counts: counts, club_players }) {
  const levels = named(LEVELS, (level) => say(`level-${level}`));
  return h(
    "div.stack",
    {},
    counts.length > 1 &&
      choiceOf(
        say("page-club-players"),
        named(counts, String),
        club_players,
        set(table, "club_players"),
      ),
    choiceOf(say("page-level"), levels, table.view.level, set(table, "level")),
  );
}

/** @param {Table} table */
function houseRulesSheet(table) {
  openSheet(say("house-rules"), () => {
    const { lobby, seats } = table.view;
    if (!lobby) return [];
    const mayChoose = table.may("arrange");
    const author = seats[lobby.author ?? -1]?.name ?? "";
    return [
      houseRuleSwitches(lobby.choices.house_rules, mayChoose && ((rule) => pick(table, rule))),
      !mayChoose && h("p.small", {}, say("options-whose", { name: author })),
      button(say("page-done"), closeSheet, "primary"),
    ];
  });
}

/** @param {Table} table */
function optionsSheet(table) {
  const cancel = () =>
    confirmFirst(
      say("page-close-table"),
      say("cancel-ask", { alone: !table.company.length }),
      [say("cancel-confirm"), say("cancel-keep")],
      () => andGo(table, "cancel"),
    );
  openSheet(say("options"), () => {
    const { view } = table;
    if (!view.lobby || !table.may("arrange")) return [lines(view.about)];
    const { choices, picks_note, turn_choices } = view.lobby;
    const lengths = choices.lengths
      .flat()
      .map((each) => button(each.label, () => pick(table, each), "", { "aria-pressed": each.on }));
    const paces = named(["live", "days"], (pace) => say(`pace-${pace}`));
    return [
      lengths.length > 0 && h("div.keys.pairs", {}, lengths),
      choiceOf(say("page-pace"), paces, view.pace, set(table, "pace")),
      picks_note && h("p.small", {}, picks_note),
      choiceOf(
        say("page-turn-time"),
        named(turn_choices, duration),
        view.turn_seconds,
        set(table, "turn_seconds"),
      ),
      clubPlayers(table, view.lobby),
      button(say("page-done"), closeSheet, "primary"),
      h("div.keys.quiet", {}, button(say("page-close-table"), cancel)),
    ];
  });
}
