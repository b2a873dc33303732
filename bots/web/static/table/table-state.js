// The page's hold on one table: its latest view, the club's time, and asking things of it.

import { api, ownName, Refusal } from "../club/api.js";
import { app } from "../club/app.js";
import { unlessSeated } from "../signin/namesake.js";
import { attempt } from "../ui/widgets.js";

/** @import { View } from "../club/wire.js" */

export class Table {
  #ahead = 0; // how far the club's clock is from this page's
  #agesAt = Infinity;
  #asked = Promise.resolve(true);
  #latest = ""; // what was asked last, until it is answered

  /**
   * @param {View} view
   * @param {() => void} changed
   */
  constructor(view, changed) {
    this.view = view;
    this.changed = changed;
    this.#ahead = view.now - Date.now() / 1000;
  }

  /**
   * @param {View} view
   * @param {boolean} [isFresh] a new socket's, which holds even if the club went back to a backup
   */
  accept(view, isFresh = false) {
    if (view.version < this.view.version && !isFresh) return;
    this.view = view;
    this.#ahead = view.now - Date.now() / 1000;
    this.changed();
  }

  /** By the club's clock, as every moment is. */
  get now() {
    return Date.now() / 1000 + this.#ahead;
  }

  /** Whether time has changed anything that was drawn by the next two. Asking clears it. */
  hasAged() {
    if (this.now < this.#agesAt) return false;
    this.#agesAt = Infinity;
    return true;
  }

  /** @param {number} moment */
  isBefore(moment) {
    if (this.now >= moment) return false;
    this.#agesAt = Math.min(this.#agesAt, moment);
    return true;
  }

  /**
   * @param {number} moment
   * @param {number} [step] the least change that shows, if that is less than a minute
   */
  secondsUntil(moment, step = 60) {
    const left = moment - this.now;
    const holds = left < 121 ? left % 1 : Math.min(step, 30, left - 120);
    if (left > 0) this.isBefore(this.now + Math.max(holds, 0.01));
    return left;
  }

  /** @param {View["may"][number]} action */
  may(action) {
    return this.view.may.includes(action);
  }

  /**
   * One after another, so that they arrive in the order of the taps. False if it was refused.
   * @param {string} action
   * @param {object} [body]
   */
  ask(action, body = {}) {
    const asking = JSON.stringify([action, body]);
    if (asking === this.#latest) return this.#asked;
    this.#latest = asking;
    return (this.#asked = this.#asked.then(() => attempt(() => this.#send(action, body, asking))));
  }

  /**
   * @param {string} action
   * @param {object} body
   * @param {string} asking
   */
  async #send(action, body, asking) {
    const { code, decision } = this.view;
    try {
      this.accept(await api(`tables/${code}/${action}`, body));
    } catch (error) {
      // Only the answer was lost: the socket has shown the move.
      const wasMade = action === "moves" && decision !== this.view.decision;
      if (!(wasMade && error instanceof Refusal && !error.status)) throw error;
    } finally {
      if (this.#latest === asking) this.#latest = "";
    }
  }

  /** Someone of their name may be themselves, from another browser. */
  join() {
    return unlessSeated(ownName(), this.view.seats, () => this.ask("join"));
  }

  /** Whether they would miss a reminder: by days, or with a chat that is a press away. */
  get lacksCalls() {
    const { seat, can_be_called, pace, phase } = this.view;
    const isOpen = seat !== null && phase !== "afterword" && phase !== "closed";
    return isOpen && !can_be_called && (pace === "days" || !!app.name);
  }

  /** They play here, or watch. */
  get isInCompany() {
    return this.view.seat !== null || !!this.view.watching;
  }

  /** A lobby has lines alone, and strangers only gestures. */
  get maySpeak() {
    return this.may("talk") || this.may("gesture");
  }

  /** The address of its circle, or else Home's. */
  get wayOut() {
    return this.view.circle ? `c/${this.view.circle.code}` : "";
  }

  /** The seats of the other people. */
  get company() {
    return [...this.view.seats.keys()].filter(
      (seat) => seat !== this.view.seat && !this.view.seats[seat].club,
    );
  }
}
