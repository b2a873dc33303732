// A table before its first deal.

import { h } from "../base/dom.js";
import { duration, say } from "../base/words.js";
import { go } from "../club/routes.js";
import { remindKey } from "../signin/keys.js";
import { confirmFirst } from "../ui/sheet.js";
import { button, choiceOf, icon, lines, link, toast } from "../ui/widgets.js";

/** @import { Table } from "./table-state.js" */
/** @import { Lobby, View } from "../club/wire.js" */

const LEVELS = ["novice", "regular", "master"];

/**
 * @param {Table} table
 * @param {Lobby} state
 */
export function lobby(table, state) {
  const { view } = table;
  const notes = [
    ...view.notes,
    state.fill_at !== null && say("seeking", { wait: duration(table.secondsUntil(state.fill_at)) }),
    view.pace === "days" &&
      !view.can_be_called &&
      // Only a seat knows whether its person can be called.
      say(view.seat === null ? "page-may-not-call" : "page-cannot-call"),
  ];
  const starter = state.author === null ? "" : view.seats[state.author].name;
  /** @param {string} action */
  const andGoHome = async (action) => (await table.ask(action)) && go("");
  const cancel = () =>
    confirmFirst(
      say("cancel-table"),
      say("cancel-ask", { alone: !table.company.length }),
      [say("cancel-confirm"), say("cancel-keep")],
      () => andGoHome("cancel"),
    );
  return [
    h(
      "section",
      {},
      h("ol.seats", { "aria-label": say("page-seats") }, seats(table, state)),
      lines([...view.about, ...guests(state)], "small"),
      lines(
        notes.filter((note) => note !== false),
        "note",
      ),
      table.lacksCalls && remindKey(),
      table.may("start") && button(say("start"), () => table.ask("start"), "primary"),
      table.may("join") && button(say("join"), () => table.ask("join"), "primary"),
      view.seat !== null &&
        !table.may("start") &&
        h("p.centred", {}, say("page-starter", { name: starter })),
      table.may("keep") && button(say("keep-open"), () => table.ask("keep")),
    ),
    view.invite.length > 0 && h("section", {}, inviteBox(view)),
    table.may("arrange") && options(table, state),
    h(
      "div.keys.quiet",
      {},
      link(`rules/${view.game}`, say("rules"), "key"),
      table.may("decline") && button(say("decline"), () => andGoHome("decline")),
      table.may("leave") && button(say("leave"), () => andGoHome("leave")),
      table.may("arrange") && button(say("cancel-table"), cancel),
    ),
  ];
}

/** @param {View} view */
export function inviteBox({ invite: [own, ...others], title, invite_note }) {
  if (!own) return null;
  // The clipboard's own interface needs HTTPS, which a home network lacks.
  const copy = () => {
    const box = [...document.querySelectorAll("input")].filter((input) => input.readOnly).at(-1);
    box?.select();
    if (document.execCommand("copy")) toast(say("page-copied"));
  };
  const share = () => navigator.share({ title, url: own.url }).catch(() => {}); // they thought better of it
  return h(
    "div.stack",
    {},
    h("h2", {}, say("page-invite")),
    invite_note && h("p.small", {}, invite_note),
    h("input", { readonly: true, value: own.url, "aria-label": say("page-invite-link") }),
    h(
      "div.keys",
      {},
      button(say("page-copy"), copy),
      "share" in navigator && button(say("page-share"), share),
    ),
    others.length > 0 &&
      h(
        "p.small",
        {},
        say("page-in-messengers"),
        others.map(({ title, url }) => h("a.spaced", { href: url, target: "_blank" }, title)),
      ),
  );
}

/** @param {Lobby} state */
function guests({ invited, declined }) {
  return [
    ...(invited.length ? [say("invited", { names: invited.join(", ") })] : []),
    ...(declined.length ? [say("declined", { names: declined.join(", ") })] : []),
  ];
}

/**
 * @param {Table} table
 * @param {Lobby} state
 */
function seats(table, state) {
  const { view } = table;
  const people = view.seats.map(({ name, authority }, seat) => {
    const label = `${say("remove")}: ${name}`;
    const remove = () =>
      confirmFirst(label, say("page-remove-ask"), [say("page-remove"), say("cancel-keep")], () =>
        table.ask("remove", { seat, version: view.version }),
      );
    return h(
      "li",
      { key: name },
      h("b", {}, name),
      h(
        "span",
        {},
        [seat === view.seat && say("you"), authority > 0 && say("authority", { count: authority })]
          .filter(Boolean)
          .join(" · "),
      ),
      table.may("arrange") &&
        seat !== view.seat &&
        h("button.tool", { "aria-label": label, onclick: remove }, icon("close")),
    );
  });
  const free = Array.from({ length: Math.max(0, state.capacity - people.length) }, (_, place) =>
    h("li.free", {}, say(place < state.club_players ? "page-club-seat" : "page-free-seat")),
  );
  return [...people, ...free];
}

/**
 * @param {Table} table
 * @param {Lobby} state
 */
function options(table, state) {
  const { view } = table;
  /** @type {(key: string) => (value: unknown) => unknown} */
  const set = (key) => (value) => table.ask("arrange", { [key]: value });
  /** @type {<T>(values: T[], name: (value: T) => string) => [T, string][]} */
  const named = (values, name) => values.map((value) => [value, name(value)]);
  const picks = state.picks.map(({ label, on, options }) =>
    button(label, () => set("options")(options), "", { "aria-pressed": on }),
  );
  const counts = state.club_player_counts;
  return h(
    "section",
    {},
    h("h2", {}, say("options")),
    choiceOf(
      say("page-pace"),
      named(["live", "days"], (pace) => say(`pace-${pace}`)),
      view.pace,
      set("pace"),
    ),
    h("div.field", {}, h("span", {}, say(view.game)), h("div.keys.pairs", {}, picks)),
    choiceOf(
      say("page-turn-time"),
      named(state.turn_choices, duration),
      view.turn_seconds,
      set("turn_seconds"),
    ),
    counts.length > 1 &&
      choiceOf(
        say("page-club-players"),
        named(counts, String),
        state.club_players,
        set("club_players"),
      ),
    choiceOf(
      say("page-level"),
      named(LEVELS, (level) => say(`level-${level}`)),
      view.level,
      set("level"),
    ),
  );
}
