// The page's hold on one table: its latest view, the club's time, and asking things of it.

import { api } from "./api.js";
import { attempt } from "./widgets.js";

/** @import { View } from "./wire.js" */

export class Table {
  #ahead = 0; // how far the club's clock is from this page's
  #asked = Promise.resolve(true);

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

  /** @param {number} moment by the club's clock */
  secondsUntil(moment) {
    return moment - Date.now() / 1000 - this.#ahead;
  }

  /** @param {string} action */
  may(action) {
    return this.view.may.includes(action);
  }

  /**
   * One after another, so that they arrive in the order of the taps. False if it was refused.
   * @param {string} action
   * @param {object} [body]
   */
  ask(action, body = {}) {
    const send = async () => this.accept(await api(`tables/${this.view.code}/${action}`, body));
    return (this.#asked = this.#asked.then(() => attempt(send)));
  }

  /** The seats of the other people. */
  get company() {
    return [...this.view.seats.keys()].filter(
      (seat) => seat !== this.view.seat && !this.view.seats[seat].club,
    );
  }
}
