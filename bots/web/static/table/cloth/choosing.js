// What taps on the cards come to. It knows no rules: it only matches cards against `legal`.

/** @import { Table } from "../table-state.js" */

/** @typedef {{text: string, verb: string, cards: string[], slot?: string, target: string | null}} Move */

// The second half of a double click must not reach the next trick.
const DEAF_MS = 400;
// A card that is tapped again sooner than this was not seen to rise.
const RISING_MS = 200;

export class Choosing {
  /** @type {string[]} */
  raised = [];
  /** @type {Move[]} */
  moves = [];
  /** @type {Move | null} sent, and not yet seen on the cloth */
  pending = null;
  pendingFor = -1; // its decision
  #decision = -1;
  #unanswered = 0;
  #playedAt = -Infinity;
  #raisedAt = -Infinity;

  /**
   * @param {Table} table
   * @param {() => void} changed
   */
  constructor(table, changed) {
    this.table = table;
    this.changed = changed;
  }

  follow() {
    const { decision, legal, turn } = this.table.view;
    this.moves = legal.map((text) => {
      const [verb, ...rest] = text.split(" ");
      const [cards, [slot]] = [2, 1].map((size) => rest.filter((word) => word.length === size));
      return { text, verb, cards, slot, target: turn?.target ?? null };
    });
    if (decision !== this.#decision) [this.raised, this.#decision] = [[], decision];
    if (turn?.choose && !this.#unanswered) {
      const kept = this.raised.filter((card) => turn.chosen.includes(card));
      this.raised = [...new Set([...kept, ...turn.chosen])];
    } else this.raised = this.raised.filter((card) => this.allows(card));
  }

  /** How many cards are to be ticked; 0 if they are simply played. */
  get size() {
    return this.table.view.turn?.choose ?? 0;
  }

  get isDeaf() {
    return !!this.pending || performance.now() - this.#playedAt < DEAF_MS;
  }

  /** The move that the raised cards make, if any. */
  get chosenMove() {
    return this.#moveOf(this.raised);
  }

  /** One move for each number of cards that can go with those raised. */
  get counts() {
    const along = this.moves.filter(({ cards }) => cards.includes(this.raised[0]));
    /** @param {Move} move */
    const likeness = ({ cards }) => cards.filter((card) => this.raised.includes(card)).length;
    const best = new Map(
      along.sort((a, b) => likeness(a) - likeness(b)).map((move) => [move.cards.length, move]),
    );
    return [...best.values()].sort((a, b) => a.cards.length - b.cards.length);
  }

  /** @param {string} card */
  allows(card) {
    const mayQueue = this.table.view.turn?.may_queue.includes(card);
    return mayQueue || this.moves.some(({ cards }) => cards.includes(card));
  }

  /**
   * @param {string} card
   * @param {boolean} isSure a click or a key, which need not raise a card first
   */
  tap(card, isSure) {
    if (this.size) return this.#tick(card);
    if (card === this.table.view.turn?.queued) return this.queue(null);
    const isSoon = !isSure && performance.now() - this.#raisedAt < RISING_MS;
    if (this.raised.includes(card)) return isSoon || this.commit(card);
    this.#raisedAt = performance.now();
    const joins = this.moves.some(({ cards }) =>
      [card, ...this.raised].every((c) => cards.includes(c)),
    );
    this.raised = joins ? [...this.raised, card] : [card];
    if (isSure && this.counts.length < 2) this.commit(card);
    else this.changed();
  }

  /**
   * Plays the card, with any that are raised beside it.
   * @param {string} card
   */
  commit(card) {
    if (this.size) return this.#tick(card);
    if (!this.moves.length) return this.queue(card);
    const move = this.#moveOf([...new Set([...this.raised, card])]) ?? this.#moveOf([card]);
    if (move) return this.play(move);
    this.raised = [...new Set([...this.raised, card])];
    this.changed();
  }

  lower() {
    if (this.size) return;
    this.raised = [];
    this.changed();
  }

  /** @param {Move} move */
  async play(move) {
    if (this.pending) return;
    const { decision } = this.table.view;
    [this.pending, this.pendingFor, this.#playedAt] = [move, decision, performance.now()];
    this.changed();
    const isTaken = await this.table.ask("moves", { decision, move: move.text });
    if (!isTaken && this.pending === move) this.pending = null;
    this.changed();
  }

  /** @param {string | null} choice */
  queue(choice) {
    this.raised = [];
    this.#playedAt = performance.now();
    this.table.ask("queue", { decision: this.table.view.decision, choice });
    this.changed();
  }

  /**
   * The club is told too, so that a reload, a chat and a timeout all know of it.
   * @param {string} card
   */
  #tick(card) {
    if (this.raised.includes(card)) this.#send(card, false);
    else {
      if (this.raised.length === this.size) this.#send(this.raised[0], false);
      this.#send(card, true);
    }
    this.changed();
  }

  /**
   * @param {string} card
   * @param {boolean} on
   */
  async #send(card, on) {
    this.raised = on ? [...this.raised, card] : this.raised.filter((other) => other !== card);
    this.#unanswered++;
    await this.table.ask("choose", { decision: this.#decision, card, on });
    if (--this.#unanswered) return;
    this.follow();
    this.changed();
  }

  /** @param {string[]} wanted */
  #moveOf(wanted) {
    return this.moves.find(
      ({ cards }) =>
        cards.length && cards.length === wanted.length && wanted.every((c) => cards.includes(c)),
    );
  }
}
