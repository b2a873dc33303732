// A circle's people, and its one link.

import { h } from "../../base/dom.js";
import { recall, remember } from "../../base/stored.js";
import { say } from "../../base/words.js";
import { ownName } from "../../club/api.js";
import { remindKey, signInKey } from "../../signin/keys.js";
import { isSameName } from "../../signin/namesake.js";
import { mayOfferPush } from "../../signin/push.js";
import { inviteLink } from "../../table/inviting.js";
import { confirmFirst, openSheet } from "../../ui/sheet.js";
import { button, link, toggle } from "../../ui/widgets.js";
import { faceOf } from "./hearth.js";

/** @import { Child } from "../../base/dom.js" */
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
  if (visit.canBeCalled) return null;
  const text = say(mayOfferPush() ? "page-push-circle-uncalled" : "page-circle-uncalled");
  const key = remindKey("page-circle-get-called", "page-push-for-evenings");
  return note(visit, "uncalled", text, key, isInMenu ? "" : say("page-understood"));
}

/**
 * The link shows no names, so a member who opens it in another browser can be told only now.
 * @param {Visit} visit
 */
export function namesakeNote(visit) {
  const { members, you } = visit.circle;
  const elders = members.slice(
    0,
    members.findIndex(({ id }) => id === you),
  );
  const namesake = !visit.canBeCalled && elders.find(({ name }) => isSameName(name, ownName()));
  if (!namesake) return null;
  const text = say("page-circle-namesake", { name: namesake.name });
  return note(visit, "namesake", text, signInKey("page-namesake-me"), say("page-namesake-other"));
}

/**
 * @param {Visit} visit
 * @param {string} name
 * @param {string} text
 * @param {Child} key
 * @param {string} dismissal the label that puts it away for good, if it can be
 */
function note(visit, name, text, key, dismissal) {
  const mark = `${name} ${visit.circle.you}`;
  if (dismissal && recall(mark)) return null;
  const dismiss = () => {
    remember(mark, "read");
    visit.draw();
  };
  const keys = h("div.keys", {}, key, dismissal && button(dismissal, dismiss));
  return h("div.note.stack", { key: name }, h("p", {}, text), keys);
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
