// Shows frames at a human pace, and faster the further it is behind.

import { timing } from "../../ui/preferences.js";
import { framesSince, restingFrame } from "../cloth/frames.js";

/** @import { Frame } from "../cloth/frames.js" */
/** @import { View } from "../../club/wire.js" */

const HURRY_FROM = 9;
const GIVE_UP_FROM = 40;
// Your turn does not wait for the last card to be looked at.
const SETTLE_MS = 200;

export class Pacing {
  /** @type {Frame[]} */
  #queue = [];
  #timer = 0;
  #heldUntil = 0;
  #shownAt = 0;
  #isOver = false;
  #isAsked = false;

  /**
   * @param {View} view
   * @param {(frame: Frame) => void} shown
   */
  constructor(view, shown) {
    this.frame = restingFrame(view);
    this.shown = shown;
  }

  get isMoving() {
    return this.#queue.length > 0;
  }

  /** @param {View} view */
  add(view) {
    const last = this.#queue.at(-1) ?? this.frame;
    const frames = framesSince(last, view);
    const ahead = last.deal === view.deal ? this.#queue.filter((frame) => frame.event) : [];
    this.#queue = [...ahead, ...frames, restingFrame(view, last)];
    this.#isOver = view.phase !== "playing";
    this.#isAsked = view.legal.length > 0;
    if (document.hidden || this.#queue.length > GIVE_UP_FROM) this.skip();
    else this.#advance();
  }

  skip() {
    this.#queue = this.#queue.slice(-1);
    this.#heldUntil = 0;
    this.#advance();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #advance() {
    this.stop();
    const [next] = this.#queue;
    if (!next) return;
    const now = performance.now();
    const soon = Math.min(this.#heldUntil, this.#shownAt + SETTLE_MS);
    const isHeld = next.event || this.#isOver || (this.frame.banner && !this.#isAsked);
    const wait = (isHeld ? this.#heldUntil : soon) - now;
    if (wait > 0) {
      this.#timer = setTimeout(() => this.#advance(), wait);
      return;
    }
    this.frame = next;
    this.#queue.shift();
    if (next.event) {
      const haste = Math.min(1, HURRY_FROM / (this.#queue.length + 1)) ** 2;
      [this.#shownAt, this.#heldUntil] = [now, now + next.hold * timing.look * haste];
    }
    this.shown(next);
    this.#advance();
  }
}
