// The faces at the table.

import { svg } from "../base/dom.js";
import { CAST } from "./cast.js";
import { drawing } from "./drawing.js";

/** Those that a person can pick. */
export const PORTRAITS =
  "fox bear owl cat hare hedgehog dog frog mouse badger goose squirrel".split(" ");

/** @param {string} name one that a person can pick, or a club player's, as in "club-0" */
export function portrait(name) {
  const isKnown = PORTRAITS.includes(name) || /^club-[0-4]$/.test(name);
  const props = { viewBox: "-50 -50 100 100", "aria-hidden": true, "data-portrait": name };
  return svg("svg.portrait", props, drawing(CAST, isKnown ? name : "nobody"));
}
