// Small drawings for the rules' pictures, and the tags on a review's cards.

import { svg } from "../base/dom.js";

/** @type {Record<string, string>} each in a square of 24 */
const SIGNS = {
  arrow: "M4 12h16M14 6l6 6-6 6",
  more: "M4.5 12h1M11.5 12h1M18.5 12h1",
  flame:
    "M13 2c0 4 2 5 3 8 1-1 1.5-2 1.5-3 2 2.5 3 5 3 7.5a8.5 7.5 0 0 1-17 0c0-2.5 1-4.5 2.5-6 .3 1.5 1 2.5 2 3C8 7 9.5 4 13 2z",
  clock: "M12 2.5a9.5 9.5 0 1 0 .01 0zM12 6.5V12l4 2.5",
  sun: "M12 7.5a4.5 4.5 0 1 0 .01 0zM12 1.5v2.5M12 20v2.5M1.5 12H4M20 12h2.5M4.5 4.5l1.8 1.8M17.7 17.7l1.8 1.8M4.5 19.5l1.8-1.8M17.7 6.3l1.8-1.8",
  moon: "M10 3a9 9 0 1 0 11 11A8 8 0 0 1 10 3z",
  speech: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  heart: "M12 20C5 14 3 12 3 8.5a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 3.5-2 5.5-9 11.5z",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  person: "M12 4a3.5 3.5 0 1 0 .01 0zM5.5 20a6.5 5.5 0 0 1 13 0z",
  query: "M8 8.5a4 4 0 1 1 6 3.4c-1.5 1-2 1.5-2 3M12 19.5v.1",
  alarm: "M12 4v10M12 19.5v.1",
  die: "M7 7v.1M17 7v.1M12 12v.1M7 17v.1M17 17v.1",
  tick: "M5 13l5 5 9-11",
};

/** @param {string} name */
export function sign(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": true };
  return svg(`svg.drawn.drawn-${name}`, props, svg("path", { d: SIGNS[name] }));
}
