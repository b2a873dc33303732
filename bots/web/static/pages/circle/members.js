// A circle's people, and its one link.

import { h } from "../../base/dom.js";
import { recall, remember } from "../../base/stored.js";
import { say } from "../../base/words.js";
import { remindKey } from "../../signin/keys.js";
import { inviteLink } from "../../table/inviting.js";
import { confirmFirst, openSheet } from "../../ui/sheet.js";
import { button, link, toggle } from "../../ui/widgets.js";
import { faceOf } from "./hearth.js";

/** @import { Circle, Member } from "../../club/wire.js" */
/** @import { Visit } from "../circle.js" */

const MOST_SHOWN = 12;

/** @type {WeakSet<Visit>} */
const showsAll = new WeakSet();

/**
 * @param {Visit} visit
 * @param {boolean} withLink
 */
export function membersSection(visit, withLink) {
  const { members, keeper, you } = visit.circle;
  const shown = showsAll.has(visit) ? members : members.slice(0, MOST_SHOWN);
  const showAll = () => {
    showsAll.add(visit);
    visit.draw();
  };
  const keys = shown.map((member) => {
    const role = member.id === keeper ? "page-keeper" : member.id === you && "page-that-is-you";
    return h(
      "button.fellow",
      { type: "button", key: member.id, onclick: () => memberSheet(visit, member) },
      faceOf(member),
      h("bdi", {}, member.name),
      role && h("span.small", {}, say(role)),
    );
  });
  return h(
    "section",
    {},
    h("h2", {}, say("circle-members"), " ", h("span.small", {}, `${members.length}`)),
    h("div.fellows", {}, keys),
    shown.length < members.length && button(say("page-all-members"), showAll),
    withLink && linkBox(visit.circle),
  );
}

/** @param {Circle} circle */
export function linkBox({ name, link: url }) {
  return h(
    "div.stack",
    {},
    h("h3", {}, say("page-invite")),
    h("p.small", {}, say("page-circle-link-about")),
    inviteLink({ title: name, invite: [{ title: name, url }] }),
  );
}

/**
 * For a member whom the club cannot write to. Once they have read it, only the menu has it.
 * @param {Visit} visit
 */
export function uncalledNote(visit, isInMenu = false) {
  const mark = `uncalled ${visit.circle.you}`;
  if (visit.canBeCalled || (recall(mark) && !isInMenu)) return null;
  const dismiss = () => {
    remember(mark, "read");
    visit.draw();
  };
  const keys = [
    remindKey("page-circle-get-called"),
    !isInMenu && button(say("page-understood"), dismiss),
  ];
  return h(
    "div.note.stack",
    { key: "uncalled" },
    h("p", {}, say("page-circle-uncalled")),
    h("div.keys", {}, keys),
  );
}

/**
 * @param {Visit} visit
 * @param {Member} member
 */
function memberSheet(visit, member) {
  const { id, name } = member;
  const remove = () =>
    confirmFirst(
      name,
      say("page-remove-member-ask"),
      [say("page-remove-member"), say("page-never-mind")],
      () => visit.ask("remove", { member: id }),
    );
  openSheet(name, () => {
    const { members, keeper, you } = visit.circle;
    const now = members.find((each) => each.id === id);
    const role = id === keeper ? "page-keeper-about" : "page-member-about";
    const top = h(
      "div.person",
      {},
      faceOf(member),
      h("p", {}, say(now ? role : "page-member-gone")),
    );
    if (id === you) return [top, link("you", say("page-you"), "key")];
    const flip = () => visit.ask("mute-member", { member: id, on: !now?.muted });
    return [
      top,
      now && toggle(say("page-mute-member"), now.muted, flip),
      now && visit.may("keep") && button(say("page-remove-member"), remove, "danger"),
    ];
  });
}
