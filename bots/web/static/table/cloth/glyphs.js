// The small pictures on the cloth, and on cards.

import { svg } from "../../base/dom.js";

const HEART =
  "M12 20C6 15.5 3.5 12.5 3.5 9a4.5 4.5 0 0 1 8.5-2 4.5 4.5 0 0 1 8.5 2c0 3.5-2.5 6.5-8.5 11z";
const GLYPHS = {
  left: "M20 12H4M10 6l-6 6 6 6",
  right: "M4 12h16M14 6l6 6-6 6",
  across: "M12 20V4M6 10l6-6 6 6",
  nowhere: "M6 6l12 12M18 6L6 18",
  heart: HEART,
  broken:
    "M10.5 20C5 15.5 2.5 12.5 2.5 9A4.5 4.5 0 0 1 10.5 6.2L8.5 10.5l3 3zM13.5 20l1-7-3-3 2-3.8A4.5 4.5 0 0 1 21.5 9c0 3.5-2.5 6.5-8 11z",
  reset: "M5.5 9A7.3 7.3 0 1 1 5 14M5 4v5.3h5.3",
  clear: "M2.5 12Q12 1.5 21.5 12 12 22.5 2.5 12zM12 11.3v1.4",
  burn: "M12 2.5c1 4.5 6.5 6.5 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2.5 1.2-4 2.5-5.3.3 1.5.8 2.3 1.7 2.8C9.5 9 10 5.5 12 2.5z",
  again: "M3 12h8M7 8v8M15 8.5l3.5-2.5v12",
  bonus: "M-.5 12h5.5M9 8.5L11.5 7v10M20 7c-4.5 0-4.5 10 0 10s4.5-10 0-10z",
  queued: "M12 5v7l5 3",
  hinted: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  received: "M12 4v14M6 12l6 6 6-6",
  computer: "M5 8h14v12H5zM12 8V4M9.5 13v1.5M14.5 13v1.5",
  chair: "M12 6v12M6 12h12",
};

/** @typedef {keyof GLYPHS} Glyph */

/** @param {Glyph} name */
export function glyph(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": true };
  return svg(`svg.glyph.glyph-${name}`, props, svg("path", { d: GLYPHS[name] }));
}
