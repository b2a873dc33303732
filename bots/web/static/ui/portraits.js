// The faces at the table.

import { svg } from "../base/dom.js";

/** @param {string} name one that a person can pick, or a club player's, as in "club-0" */
export function portrait(name) {
  const props = { viewBox: "0 0 100 100", "aria-hidden": true, "data-portrait": name };
  return svg("svg.portrait", props, svg("circle", { cx: 50, cy: 50, r: 30 }));
}
