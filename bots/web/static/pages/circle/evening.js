// A circle's next evening, and who is coming.

import { h } from "../../base/dom.js";
import { recall, remember } from "../../base/stored.js";
import { say } from "../../base/words.js";
import { dayOf, hourOf, timeOf } from "../../club/circles.js";
import { saveFile } from "../../club/files.js";
import { remindSheet } from "../../signin/keys.js";
import { mayOfferPush } from "../../signin/push.js";
import { closeSheet, confirmFirst, openSheet } from "../../ui/sheet.js";
import { button, once } from "../../ui/widgets.js";
import { hearth, roll } from "./hearth.js";
import { planSheet } from "./plan.js";

/** @import { Circle, Evening } from "../../club/wire.js" */
/** @import { Visit } from "../circle.js" */

const ANSWERS = ["yes", "maybe", "no"];

/** @param {Visit} visit */
export function eveningHearth(visit) {
  const { evening, game, about, members } = visit.circle;
  const gather = visit.may("gather") && button(say("gather-now"), () => gatherSheet(visit));
  if (!evening || evening.resting) {
    return hearth([say("page-when-shall-we"), ...about], game, members, unplanned(visit), gather);
  }
  const guests = ["yes", "maybe"].flatMap((coming) => whoSaid(evening, coming));
  const greeting = [headline(visit.circle, evening), ...times(visit.circle, evening), ...about];
  return hearth(greeting, game, guests, answering(visit, evening), gather);
}

/**
 * Under a gathering, which has the top of the page.
 * @param {Visit} visit
 */
export function eveningSection(visit) {
  const { evening } = visit.circle;
  const heading = h("h2", {}, say("page-next-evening"));
  if (!evening || evening.resting) return h("section", {}, heading, unplanned(visit, ""));
  const when = h(
    "div",
    {},
    h("p.figures", {}, headline(visit.circle, evening)),
    times(visit.circle, evening).map((line) => line && h("p.small", {}, line)),
  );
  return h("section", {}, heading, when, answering(visit, evening));
}

/**
 * @param {Circle} circle
 * @param {Evening} evening
 */
function headline({ today }, { local }) {
  return local.startsWith(today) ? say("page-today-at", { time: hourOf(local) }) : timeOf(local);
}

/**
 * The zone is always named, since many have never set theirs.
 * @param {Circle} circle
 * @param {Evening} evening
 */
function times({ zone_label }, { local, wall_time, rhythm, zone_label: planners }) {
  const isSameDay = local.slice(0, 10) === wall_time.slice(0, 10);
  const theirs = isSameDay ? hourOf(wall_time) : timeOf(wall_time);
  return [
    [rhythm, say("page-time-in", { zone: zone_label })].filter(Boolean).join(" · "),
    local !== wall_time && say("page-planners-time", { time: theirs, zone: planners }),
  ];
}

/**
 * @param {Evening} evening
 * @param {string} answer
 */
const whoSaid = ({ answers }, answer) => answers.filter(({ coming }) => coming === answer);

/** @param {Visit} visit */
function unplanned(visit, look = "primary") {
  const rests = visit.may("wake");
  return [
    h("p.small.centred", {}, say(rests ? "evening-rests" : "page-no-evening")),
    rests && button(say("page-wake-evening"), () => visit.ask("wake"), look),
    button(say("plan-evening"), () => planSheet(visit), rests ? "" : look),
  ];
}

/**
 * @param {Visit} visit
 * @param {Evening} evening
 */
function answering(visit, evening) {
  /** @param {string} coming */
  const answer = async (coming) => {
    const isTaken = await visit.ask("answer", { coming, at: evening.at });
    if (isTaken && coming !== "no") offerReminder(visit);
  };
  const keys = ANSWERS.map((coming) =>
    button(say(`coming-${coming}`), () => answer(coming), "", {
      "aria-pressed": coming === evening.coming,
    }),
  );
  const question = say("page-will-you-come");
  return [
    !evening.coming && h("h3.centred", { "aria-hidden": true }, question),
    h("div.keys.answers", { role: "group", "aria-label": question }, keys),
    ...ANSWERS.map((coming) => roll(say(`page-answered-${coming}`), whoSaid(evening, coming))),
    h(
      "div.keys.quiet",
      {},
      button(say("page-to-calendar"), () => once(() => saveFile(visit.path))),
      button(say("page-change-evening"), () => changeSheet(visit, evening)),
    ),
  ];
}

/**
 * Once, to someone who means to come and whom nothing would call.
 * @param {Visit} visit
 */
function offerReminder({ canBeCalled, circle }) {
  const mark = `evening-offer ${circle.you}`;
  if (canBeCalled || circle.muted || !mayOfferPush() || recall(mark)) return;
  remember(mark, "made");
  remindSheet(say("page-circle-get-called"), say("page-push-for-this-evening"));
}

/**
 * @param {Visit} visit
 * @param {Evening} evening
 */
function changeSheet(visit, { at, local, weekly }) {
  /** @param {"skip" | "cancel"} action */
  const callOff = (action) => {
    const label = say(`page-evening-${action}`, { weekly });
    const question = say(`page-evening-${action}-ask`, { weekly, day: dayOf(local, {}) });
    const proceed = () => visit.ask(action, { at });
    return button(label, () =>
      confirmFirst(label, question, [label, say("page-never-mind")], proceed),
    );
  };
  openSheet(timeOf(local), () => [
    button(say("page-move-evening"), () => planSheet(visit)),
    weekly && callOff("skip"),
    callOff("cancel"),
  ]);
}

/**
 * It rings the others' phones, which a slip must not.
 * @param {Visit} visit
 */
function gatherSheet(visit) {
  const gather = async () => (await visit.ask("gather", { here: true })) && closeSheet();
  if (visit.circle.size === 1) return gather();
  openSheet(say("gather-now"), () => [
    h("p", {}, say("page-gather-about")),
    button(say("call-others"), gather, "primary"),
  ]);
}
