// What the master says of a move, as the review shows it.
import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { lines } from "../ui/widgets.js";
import { sign } from "./signs.js";
import { tag } from "./viewer.js";

/** @import { Decision, TryReply } from "../club/wire.js" */
/** @import { Tag } from "./viewer.js" */

/** @type {Record<string, string>} */
const MARK_SIGNS = {
  best: "star",
  good: "tick",
  trifle: "tick",
  unlucky: "die",
  inaccuracy: "query",
  mistake: "alarm",
};

/**
 * The cards of one move stay on one line.
 * @param {string} text
 */
export const unbroken = (text) => text.replace(/([♣♦♥♠]) (?=\S{1,2}[♣♦♥♠]|—)/g, "$1\u00a0");

/**
 * Without the emoji that marks it in a chat.
 * @param {Decision} decision
 */
export const titleOf = ({ title }) => title.replace(/^\P{L}+/u, "");

/**
 * @param {string} spec
 * @param {string} mark
 * @param {string} text
 */
export function marked(spec, mark, text) {
  const badge = h("span.verdict-sign", {}, sign(MARK_SIGNS[mark]));
  return h(`${spec}.marked.mark-${mark}`, {}, badge, h("span", {}, unbroken(text)));
}

/** @param {{principle: string}} verdict */
const toRemember = ({ principle }) => principle !== "" && h("p.principle", {}, principle);

/** @param {TryReply} reply */
export function replyWords(reply) {
  const figures = lines(reply.lines.map(unbroken));
  return [marked("h2", reply.mark, reply.title), toRemember(reply), figures];
}

/**
 * @param {Decision} decision
 * @param {boolean} isOpen whether the master's answer may be seen
 * @param {TryReply} [found] to a good second try, which is then the headline
 */
export function verdictWords(decision, isOpen, found) {
  const { mark, faced, played, answer, best } = decision;
  const hasBetter = isOpen && best.length > 0;
  /** @type {(name: Tag, text: string) => HTMLElement} */
  const tagged = (name, text) => h("p.tagged", {}, tag(name), h("span", {}, unbroken(text)));
  const moves = [tagged("played", played), hasBetter && tagged("best", answer[0])];
  const when = unbroken(faced);
  if (found) {
    const then = say("page-review-at-the-table", {
      verdict: titleOf(decision).toLowerCase(),
      when,
    });
    return [...replyWords(found), h("p.small.then", {}, then), ...moves];
  }
  const heading = h(
    "div.titled",
    {},
    marked("h2", mark, titleOf(decision)),
    h("p.small", {}, when),
  );
  const figures = lines(answer.slice(+hasBetter).map(unbroken));
  return [heading, ...moves, ...(isOpen ? [toRemember(decision), figures] : [])];
}
