// A decision that is tried again, with all that its player knew then and nothing more.
import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { cardPicture, spoken } from "../ui/cards.js";
import { button, lines } from "../ui/widgets.js";
import { replyWords, unbroken } from "./verdicts.js";
import { cardRow, tag } from "./viewer.js";

/** @import { Decision, Fact, Retry, TryReply } from "../club/wire.js" */

export class SecondTry {
  /** @type {string[]} so far, of a move that is put together card by card */
  #chosen = [];
  /** @type {TryReply | null} to the latest move that was not good */
  reply = null;

  /**
   * @param {Decision} decision
   * @param {Retry} retry
   * @param {(move: string, cards: string[]) => unknown} submit
   * @param {() => void} redraw
   */
  constructor(decision, retry, submit, redraw) {
    this.decision = decision;
    this.retry = retry;
    this.submit = submit;
    this.redraw = redraw;
  }

  question() {
    const { decision, retry, reply } = this;
    const faced = unbroken(`${decision.faced}. ${decision.played}`);
    const asked = [h("h2", {}, say("page-review-ask")), h("p.sentence", {}, faced)];
    const way = lines(retry.passing.map(unbroken));
    return [h("div.verdict-words", { role: "status" }, reply ? replyWords(reply) : asked), way];
  }

  /** @param {string[]} earlier the moves that all had seen by then */
  recalled(earlier) {
    return h(
      "div.verdict.recalled",
      { tabindex: 0, role: "group", "aria-label": say("page-review-blind") },
      this.retry.background.map(fact),
      h("p.small", {}, say("page-review-blind")),
      earlier.length > 0 && h("h3", {}, say("page-review-so-far")),
      lines([...earlier].reverse()),
    );
  }

  alternatives() {
    const { among, moves } = this.retry;
    return h(
      "div.alternatives",
      { role: "group", "aria-label": say("page-review-ask") },
      among.map((card) => cardKey([card], () => this.#tick(card), this.#chosen.includes(card))),
      moves.map(({ move, cards, label }) => {
        const submit = () => this.submit(move, cards);
        return cards.length ? cardKey(cards, submit) : button(label, submit);
      }),
      this.#confirmKey(),
    );
  }

  #confirmKey() {
    const { verb, choose } = this.retry;
    const isWhole = this.#chosen.length === choose;
    const confirm = () => isWhole && this.submit([verb, ...this.#chosen].join(" "), this.#chosen);
    const props = { "aria-disabled": !isWhole };
    return choose > 0 && button(say("page-review-confirm"), confirm, "gold", props);
  }

  /** @param {string} card */
  #tick(card) {
    const others = this.#chosen.filter((each) => each !== card);
    const wasOn = others.length < this.#chosen.length;
    this.#chosen = wasOn ? others : [...others, card].slice(-this.retry.choose);
    this.redraw();
  }
}

/**
 * @param {string[]} cards of one rank
 * @param {() => unknown} onclick
 * @param {boolean} [isOn]
 */
function cardKey(cards, onclick, isOn) {
  const name = h("span.unseen", {}, spoken(cards[0]));
  const count = cards.length > 1 && h("b", {}, `×${cards.length}`);
  const props = { type: "button", onclick, "aria-pressed": isOn };
  return h(
    "button.card-key",
    props,
    cardPicture(cards[0], true),
    name,
    count,
    isOn && tag("tried"),
  );
}

/** @param {Fact} fact */
function fact({ text, cards }) {
  const row = cards.length > 0 && cardRow(cards, { isSmall: true });
  return h("div.known", {}, h("p", {}, text), row);
}
