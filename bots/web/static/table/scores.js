// The score sheet, and its chart.

import { h, svg } from "../base/dom.js";
import { figure, say, signed } from "../base/words.js";
import { portrait } from "../ui/portraits.js";
import { nameOf } from "../ui/widgets.js";

/** @import { View } from "../club/wire.js" */

const CHART = { width: 320, height: 130, left: 44, top: 10, right: 8, bottom: 8, line: 17 };

/**
 * The lowest first, with the last deal's points beside each total.
 * @param {View} view
 */
export function standings(view) {
  const last = view.results.at(-1) ?? [];
  const isTally = view.keeps_tally;
  const order = [...view.seats.keys()].sort((a, b) => view.scores[a] - view.scores[b]);
  const heads = isTally
    ? ["page-player", "page-losses"]
    : ["page-player", "page-this-deal", "page-total"];
  const rows = order.map((seat) =>
    h(
      `tr.${seat === view.seat ? "tinted" : ""}`,
      { key: seat },
      h("th", { scope: "row" }, who(view, seat)),
      !isTally && h("td", {}, signed(last[seat])),
      h("td", {}, h("b", {}, figure(view.scores[seat]))),
    ),
  );
  const gone = view.losses_of_the_gone.map(([name, lost]) =>
    h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, `${lost}`)),
  );
  return sheet(
    heads.map((key) => say(key)),
    [...rows, ...gone],
  );
}

/**
 * A row for each deal.
 * @param {View} view
 * @param {boolean} [evenEmpty]
 */
export function scoreSheet(view, evenEmpty = false) {
  /** @type {(label: string, figures: number[], look?: string) => HTMLElement} */
  const row = (label, figures, look = "") =>
    h(
      `tr.${look}`,
      {},
      h("th", { scope: "row" }, label),
      figures.map((each) => h("td", {}, figure(each))),
    );
  if (view.keeps_tally) {
    const isEmpty = !view.scores.some(Boolean) && !view.losses_of_the_gone.length;
    return isEmpty && !evenEmpty ? null : standings(view);
  }
  if (!view.results.length && !evenEmpty) return null;
  const deals = view.results.map((result, deal) => row(`${deal + 1}`, result));
  const total = row(say("page-total"), view.scores, "tinted");
  const heads = view.seats.map((_, seat) => who(view, seat, false));
  return sheet(["№", ...heads], [...deals, total], "by-deal");
}

/** @param {View} view */
export function chart(view) {
  if (view.results.length < 2) return null;
  const { width, height, left, top, right, bottom, line } = CHART;
  const totals = view.seats.map((_, seat) => {
    let total = 0;
    return [0, ...view.results.map((result) => (total += result[seat]))];
  });
  // A total may fall, so the last ones need not be the furthest from zero.
  const [least, most] = [Math.min(...totals.flat()), Math.max(view.target ?? 0, ...totals.flat())];
  /** @param {number} score */
  const y = (score) => top + ((most - score) / (most - least || 1)) * (height - top - bottom);
  const step = (width - left - right) / view.results.length;
  const tracks = totals.map((track, seat) =>
    svg("polyline", {
      points: track.map((total, deal) => `${left + deal * step},${y(total)}`).join(" "),
      style: `--seat:var(--seat-${seat})`,
    }),
  );
  const ends = [least, view.target ?? most].filter((score) => Math.abs(y(score) - y(0)) >= line);
  const marks = [0, ...ends].flatMap((score) => {
    const across = { x1: left, x2: width - right, y1: y(score), y2: y(score) };
    return [
      svg(least < 0 && !score ? "line.zero" : "line", across),
      svg("text", { x: left - 4, y: y(score) + 4 }, figure(score)),
    ];
  });
  const props = {
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": say("chart"),
  };
  return svg("svg.chart", props, marks, tracks);
}

/**
 * @param {View} view
 * @param {number} seat
 */
function who({ seats }, seat, isNamed = true) {
  const face = h("span", { style: `--seat:var(--seat-${seat})` }, portrait(seats[seat].portrait));
  const name = nameOf(seats[seat]);
  return h("div.who", { title: name }, face, h(`bdi.${isNamed ? "" : "unseen"}`, {}, name));
}

/**
 * @param {(string | HTMLElement)[]} heads
 * @param {HTMLElement[]} rows
 */
function sheet(heads, rows, look = "") {
  const head = h("tr", {}, ...heads.map((text) => h("th", { scope: "col" }, text)));
  return h(`table.score-sheet.${look}`, {}, h("thead", {}, head), h("tbody", {}, rows));
}
