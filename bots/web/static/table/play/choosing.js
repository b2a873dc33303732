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
  /** @type {(string | null)[]} the places on the cloth, for a move that is put together there */
  tray = [];
  queued = "";
  /** @type {Move[]} */
  moves = [];
  /** @type {Move | null} sent, and not yet seen on the cloth */
  pending = null;
  pendingFor = -1; // its decision
  unanswered = 0; // requests to choose or to queue
  #decision = -1;
  #wereSeveral = false;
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
    const isNew = decision !== this.#decision;
    if (isNew) [this.raised, this.tray, this.#decision] = [[], [], decision];
    this.raised = this.raised.filter((card) => this.allows(card));
    if (this.unanswered && !isNew) return;
    const chosen = turn?.chosen ?? [];
    const fresh = chosen.filter((card) => !this.tray.includes(card));
    this.tray = Array.from({ length: turn?.choose ?? 0 }, (_, place) => {
      const card = this.tray[place];
      return card && chosen.includes(card) ? card : (fresh.shift() ?? null);
    });
    this.queued = turn?.queued ?? "";
  }

  /** How many cards are to be chosen; 0 if they are simply played. */
  get size() {
    return this.tray.length;
  }

  /** Whether the cards that cannot go are worth telling from those that can. */
  get isAsked() {
    const { may_queue = [], habits = {} } = this.table.view.turn ?? {};
    return this.moves.length > 0 || may_queue.some((each) => !habits[each]);
  }

  get isDeaf() {
    return !!this.pending || performance.now() - this.#playedAt < DEAF_MS;
  }

  /** The move that the chosen or raised cards make, if any. */
  get chosenMove() {
    return this.#moveOf(this.size ? this.tray : this.raised);
  }

  /** The raised cards with all that can go along, if any can. */
  get fullestMove() {
    const along = this.moves.filter(({ cards }) => this.raised.every((c) => cards.includes(c)));
    const [fullest] = along.sort((a, b) => b.cards.length - a.cards.length);
    return this.raised.length && fullest?.cards.length > this.raised.length ? fullest : null;
  }

  /** Whether one more tap on the raised card would play it. */
  get isPoised() {
    return !this.size && this.raised.length === 1 && !this.#wereSeveral;
  }

  /** @param {string} card */
  allows(card) {
    const mayQueue = this.table.view.turn?.may_queue.includes(card);
    return mayQueue || this.moves.some(({ cards }) => cards.includes(card));
  }

  /** @param {string} card */
  whyNot(card) {
    const barred = this.table.view.turn?.barred ?? {};
    return Object.keys(barred).find((why) => barred[why].includes(card));
  }

  /**
   * @param {string} card
   * @param {boolean} isSure a click or a key, which need not raise a card first
   */
  tap(card, isSure) {
    if (this.size) return this.#choose(card);
    if (!this.moves.length) return this.queue(card === this.queued ? null : card);
    if (!this.raised.includes(card)) {
      this.#raise(card);
      if (isSure && this.isPoised && !this.fullestMove) return this.commit(card);
    } else if (!this.isPoised) this.raised = this.raised.filter((other) => other !== card);
    else if (isSure || performance.now() - this.#raisedAt >= RISING_MS) return this.commit(card);
    this.changed();
  }

  /**
   * Plays the card, with any that are raised beside it.
   * @param {string} card
   * @param {number} [place] of the tray, if it was dropped there
   */
  commit(card, place) {
    if (this.size) return this.#choose(card, place);
    if (!this.moves.length) return this.queue(card);
    if (!this.raised.includes(card)) this.#raise(card);
    if (this.chosenMove) return this.play(this.chosenMove);
    this.changed();
  }

  lower() {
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
    [this.queued, this.#playedAt] = [choice ?? "", performance.now()];
    this.#send("queue", { choice });
    this.changed();
  }

  /** @param {string} card */
  #raise(card) {
    const together = [...this.raised, card];
    const joins = this.moves.some(({ cards }) => together.every((each) => cards.includes(each)));
    this.raised = joins ? together : [card];
    [this.#raisedAt, this.#wereSeveral] = [performance.now(), this.raised.length > 1];
  }

  /**
   * A card goes to a free place, or waits to be told which card it replaces.
   * @param {string} card
   * @param {number} [dropped]
   */
  #choose(card, dropped = -1) {
    const [[waiting = null], lies] = [this.raised, this.tray.indexOf(card)];
    const [place = -1] = [lies, this.tray.indexOf(null), dropped].filter((each) => each >= 0);
    this.raised = place < 0 && waiting !== card ? [card] : [];
    if (place >= 0) {
      const [old, fresh] = [this.tray[place], lies < 0 ? card : waiting];
      this.tray[place] = fresh;
      if (old) this.#send("choose", { card: old, on: false });
      if (fresh) this.#send("choose", { card: fresh, on: true });
    }
    this.changed();
  }

  /**
   * The club is told too, so that a reload, a chat and a timeout all know of it.
   * @param {"choose" | "queue"} action
   * @param {object} body
   */
  async #send(action, body) {
    this.unanswered++;
    await this.table.ask(action, { decision: this.#decision, ...body });
    if (--this.unanswered) return;
    this.follow();
    this.changed();
  }

  /** @param {(string | null)[]} wanted */
  #moveOf(wanted) {
    return this.moves.find(
      ({ cards }) =>
        cards.length && cards.length === wanted.length && cards.every((c) => wanted.includes(c)),
    );
  }
}
