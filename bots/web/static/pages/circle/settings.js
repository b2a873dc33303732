// What is seldom done in a circle: its name, its calls, its groups, and leaving it.

import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { api } from "../../club/api.js";
import { go } from "../../club/routes.js";
import { closeSheet, confirmFirst, openSheet } from "../../ui/sheet.js";
import { apart, button, form, once, toast, toggle } from "../../ui/widgets.js";
import { circleNameField } from "../circles.js";
import { faceOf } from "./hearth.js";
import { uncalledNote } from "./members.js";
import { usualSheet } from "./plan.js";

/** @import { Circles, Group, ListedCircle } from "../../club/wire.js" */
/** @import { Visit } from "../circle.js" */

/** @param {Visit} visit */
export function settingsSheet(visit) {
  openSheet(visit.circle.name, () => {
    const { muted, removed, groups, mornings } = visit.circle;
    const keeps = visit.may("keep");
    return [
      toggle(say("page-circle-calls"), !muted, () => visit.ask("mute", { on: !muted })),
      uncalledNote(visit, true) ?? h("p.small", {}, say("page-circle-calls-about")),
      groups.length > 0 &&
        toggle(say("page-circle-mornings"), mornings, () =>
          visit.ask("mornings", { on: !mornings }),
        ),
      groups.length > 0 && h("p.small", {}, say("story-mornings-about")),
      button(say("page-usual-game"), () => usualSheet(visit)),
      keeps && button(say("page-rename-circle"), () => renameSheet(visit)),
      keeps && button(say("page-circle-groups"), () => groupsSheet(visit)),
      removed.length > 0 && button(say("page-removed-members"), () => removedSheet(visit)),
      button(say("page-leave-circle"), () => leave(visit), "danger"),
    ];
  });
}

/** @param {Visit} visit */
export function proposalNote(visit) {
  const { proposal } = visit.circle;
  if (!proposal) return null;
  const { other, by, name, size, is_absorbed: absorbed } = proposal;
  /** @param {boolean} agreed */
  const answer = (agreed) => visit.ask("proposal", { other, agreed });
  return h(
    "div.note.stack",
    { key: "proposal" },
    h("p", {}, say("page-proposal", { by: apart(by), name, count: size, absorbed })),
    h(
      "div.keys",
      {},
      button(say("page-merge"), () => askToMerge(() => answer(true))),
      button(say("page-proposal-decline"), () => answer(false)),
    ),
  );
}

/** @param {() => unknown} proceed */
function askToMerge(proceed) {
  const label = say("page-merge");
  confirmFirst(label, say("page-merge-ask"), [label, say("page-never-mind")], proceed);
}

/** @param {Visit} visit */
function leave(visit) {
  const { size, you, keeper } = visit.circle;
  const who = size === 1 ? "last" : you === keeper ? "keeper" : "member";
  const label = say("page-leave-circle");
  confirmFirst(label, say("page-leave-circle-ask", { who }), [label, say("page-never-mind")], () =>
    once(async () => {
      await api(`${visit.path}/leave`, {});
      go("", true);
    }),
  );
}

/** @param {Visit} visit */
function renameSheet(visit) {
  const { name } = visit.circle;
  openSheet(say("page-rename-circle"), () => [
    form(
      "stack",
      async (fields) => (await visit.ask("rename", { name: fields.get("circle") })) && closeSheet(),
      circleNameField(name),
      h("button.key.primary", {}, say("page-save")),
    ),
  ]);
}

/** @param {Visit} visit */
function removedSheet(visit) {
  openSheet(say("page-removed-members"), () => [
    h("p.small", {}, say("page-let-back-about")),
    ...visit.circle.removed.map((each) =>
      h(
        "div.way",
        { key: each.id },
        faceOf(each),
        h("p", {}, h("bdi", {}, each.name)),
        button(say("page-let-back"), () => visit.ask("let-back", { member: each.id })),
      ),
    ),
  ]);
}

/** @param {Visit} visit */
function groupsSheet(visit) {
  /** @param {Group} group */
  const own = ({ id, messenger }) => {
    const [title, label] = [say("page-group-on", { messenger }), say("page-part-with-group")];
    const part = () =>
      confirmFirst(title, say("page-part-with-group-ask"), [label, say("page-never-mind")], () =>
        visit.ask("part-with-group", { group: id }),
      );
    return h("div.way", {}, h("p", {}, title), button(label, part));
  };
  /** @param {ListedCircle} other */
  const offered = ({ code, name, groups }) => {
    const merge = async () => {
      const before = visit.circle.groups.length;
      const isTaken = await visit.ask("join-group", { circle: code });
      if (isTaken)
        toast(say(visit.circle.groups.length > before ? "page-merged" : "page-proposed"));
    };
    const where = h("span.small", {}, groups.map(({ messenger }) => messenger).join(", "));
    const key = button(say("page-merge"), () => askToMerge(merge));
    return h("div.way", {}, h("p", {}, h("bdi", {}, name), where), key);
  };
  return once(async () => {
    /** @type {Circles} */
    const { circles } = await api("circles");
    const others = circles.filter(
      ({ code, groups }) => groups.length && code !== visit.circle.code,
    );
    openSheet(say("page-circle-groups"), () => [
      h("p.small", {}, say("page-circle-groups-about")),
      ...visit.circle.groups.map(own),
      ...others.map(offered),
    ]);
  });
}
