// The pictures that open the rules: real cards and faces, each group with its caption.
import { h } from "../base/dom.js";
import { cardPicture, spoken } from "../ui/cards.js";
import { sign } from "./signs.js";
import { sitter } from "./viewer.js";

/** @import { Piece, PieceGroup, RulesPicture } from "../club/wire.js" */

/** @param {RulesPicture} picture */
export function pictured({ title, groups, text }) {
  let faces = 0;
  /** @param {Piece} piece */
  const draw = ({ kind, name, look }) => {
    const drawn = kind === "portrait" ? sitter(name, faces++) : kind === "sign" && sign(name);
    return h(`span.piece-${kind}.${look}`, {}, drawn || cardPicture(name || null));
  };
  /** @param {PieceGroup} group */
  const figure = ({ pieces, caption }) => {
    const cards = pieces.flatMap(({ kind, name }) => (kind === "card" ? [spoken(name)] : []));
    const props = cards.length ? { role: "img", "aria-label": cards.join(", ") } : {};
    return h("figure", {}, h("div", props, pieces.map(draw)), h("figcaption", {}, caption));
  };
  const cloth = h("div.baize", {}, h("h2", {}, title), h("div.figure-row", {}, groups.map(figure)));
  return h("section.pictured", {}, cloth, text && h("p", {}, text));
}
