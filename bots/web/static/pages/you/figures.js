// Your own figures, drawn: each game's gauges and course, and the games shared with each partner.

import { h, patch, svg } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { api } from "../../club/api.js";
import { GAMES } from "../../club/games.js";
import { cardPicture } from "../../ui/cards.js";
import { headerUnder, lines, link, notice, setTitle } from "../../ui/widgets.js";
import { keepFresh } from "../fresh.js";
import { likeness } from "../scene.js";

/** @import { Course, Feat, GameFigures, Gauge, OwnFigures, Partner } from "../../club/wire.js" */

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 */
export async function figuresPage(root, signal) {
  async function refresh() {
    /** @type {OwnFigures} */
    const own = await api("me/figures");
    if (signal.aborted) return;
    setTitle(say("own-figures"));
    patch(
      root,
      headerUnder("you", say("page-you"), say("own-figures"), say("own-only-you")),
      h("main.column.figures-page", {}, content(own)),
    );
  }
  await refresh();
  keepFresh(signal, refresh);
}

/** @param {OwnFigures} own */
function content({ games, uncounted, partners }) {
  if (!games.length && !uncounted)
    return [notice(h("p", {}, say("own-no-figures")), link("", say("page-home"), "key"))];
  const how = [say("own-how-even"), say("own-how-deals"), say("own-how-trend")];
  return [
    uncounted > 0 && h("p.note", {}, say("own-uncounted", { count: uncounted })),
    ...games.map(gameSection),
    partners.length > 0 && together(partners),
    h("section.figures-how", {}, h("h2", {}, say("own-how")), lines(how, "small")),
  ];
}

/** @param {GameFigures} own */
function gameSection(own) {
  const emblem = GAMES.find(({ name }) => name === own.game)?.emblem ?? [];
  const fan = emblem.map((card) => h("span", {}, cardPicture(card)));
  const reviewed = [own.decisions && gauge(own.decisions), own.slip && h("p.note", {}, own.slip)];
  return h(
    "section",
    { key: own.game },
    h(
      "div.own-cloth.figures-cloth",
      {},
      h("div", {}, h("h2", {}, own.title), h("p", {}, own.played)),
      h("span.figures-fan", {}, fan),
    ),
    own.too_few && h("p.note", {}, own.too_few),
    own.gauges.map(gauge),
    own.trend &&
      h(
        "div.figures-part",
        {},
        h("h3", {}, say("own-course")),
        h(`p.${own.course ? "" : "small"}`, {}, own.trend),
        own.course && course(own.course, own.gauges[0].yardstick),
      ),
    own.feats.length > 0 && h("ul.feats", {}, own.feats.map(feat)),
    own.reviewed.length > 0 && h("div.figures-part", {}, reviewed, lines(own.reviewed, "small")),
  );
}

/** @param {Gauge} shown */
function gauge({ title, figure, detail, yardstick, level, even, is_enough }) {
  const isOver = even !== null && level > even;
  return h(
    `div.gauge.${is_enough ? (isOver ? "over" : "") : "early"}`,
    { style: `--even: ${even ?? 0}` },
    h("h3", {}, title),
    h("b", {}, figure),
    h("p.small", {}, detail),
    bar(level),
    yardstick && h("p.yardstick", {}, yardstick),
  );
}

/** @param {number} level from 0 to 1 */
function bar(level) {
  return h("span.level-bar", { style: `--level: ${level}` });
}

/**
 * Its figures are a list, which is all that a screen reader needs of it.
 * @param {Course} shown
 * @param {string} yardstick
 */
function course({ stretches, even, about }, yardstick) {
  const count = stretches.length;
  const points = stretches.map(({ level }, at) => `${at + 0.5},${1 - level}`).join(" ");
  const frame = { viewBox: `0 0 ${count} 1`, preserveAspectRatio: "none", "aria-hidden": true };
  const dots = stretches.map(({ figure, level, is_peak }) =>
    h(`li.${is_peak ? "peak" : ""}`, { style: `--level: ${level}` }, h("span", {}, figure)),
  );
  const [earlier, later] = [say("own-course-earlier"), say("own-course-later")];
  return [
    h(
      "div.course",
      {},
      svg(
        "svg",
        frame,
        svg("path.even", { d: `M0 ${1 - even}H${count}` }),
        svg("polyline", { points }),
      ),
      h("ol", { "aria-label": `${earlier} → ${later}` }, dots),
    ),
    h(
      "p.course-key.small",
      { "aria-hidden": true },
      [earlier, yardstick, later].map((text) => h("span", {}, text)),
    ),
    h("p.small", {}, about),
  ];
}

/** @param {Feat} shown */
function feat({ sign, times, label }) {
  const figure = h("b", {}, h("span", { "aria-hidden": true }, sign), `${times} `);
  return h(`li.${times ? "" : "none"}`, {}, figure, label);
}

/** @param {Partner[]} partners the one with the most games first */
function together(partners) {
  const rows = partners.map(({ id, name, portrait, games }, at) =>
    h(
      "li",
      { key: id },
      likeness(portrait, at + 1),
      h("bdi", {}, name),
      h("b", {}, ` ${games}`),
      bar(games / partners[0].games),
    ),
  );
  return h("section", {}, h("h2", {}, say("own-together")), h("ul.together", {}, rows));
}
