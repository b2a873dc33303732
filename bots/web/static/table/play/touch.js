// Taps, drags and keys on the hand. Only the finger that took a card moves it.

/** @import { Spot } from "../cloth/seating.js" */
/** @import { Sprites } from "../cloth/sprites.js" */

/**
 * @typedef {object} Handlers
 * @property {(card: HTMLElement, isSure: boolean) => void} tap
 * @property {(card: HTMLElement, from: Spot, to: Spot) => void} dropped
 */

const DRAG_FROM = 12;
const CLICK_WITHIN_MS = 1000;
export const FREE = 'button:not([aria-disabled="true"])';

let lastWasAKey = false;
addEventListener("keydown", () => (lastWasAKey = true), true);
addEventListener("pointerdown", () => (lastWasAKey = false), true);

// A click comes a frame or two after the finger has lifted, so cards answer the lifting itself. By
// then something else may lie there. Keys and screen readers still click.
let liftedAt = -Infinity;
/** @type {number | null} the finger that came down on such a button */
let pressing = null;
const lifted = () => (liftedAt = Date.now());
addEventListener("pointerdown", () => ([liftedAt, pressing] = [-Infinity, null]), true);
addEventListener(
  "click",
  (event) => event.detail && Date.now() - liftedAt < CLICK_WITHIN_MS && event.stopPropagation(),
  true,
);

/** @param {Event} event a touch's end, after which the browser would look for what was clicked */
function spareTheClick(event) {
  if (event.cancelable) event.preventDefault();
}

/**
 * The props of a button that moves a card, which answers as soon as a card does.
 * @param {() => unknown} act
 */
export function eagerly(act) {
  return {
    ontouchend: spareTheClick,
    onpointerdown: (/** @type {PointerEvent} */ event) =>
      (pressing = event.button ? null : event.pointerId),
    /** @param {PointerEvent & {currentTarget: Element}} event */
    onpointerup({ pointerId, clientX: x, clientY: y, currentTarget }) {
      const { left, top, right, bottom } = currentTarget.getBoundingClientRect();
      if (pressing !== pointerId || x < left || x > right || y < top || y > bottom) return;
      lifted();
      act();
    },
  };
}

/** Only then is the focus worth moving. */
export const isByKeyboard = () => lastWasAKey;

/**
 * @param {HTMLElement} hand
 * @param {Sprites} sprites
 * @param {Handlers} handlers
 * @param {AbortSignal} signal
 */
export function listenToHand(hand, sprites, handlers, signal) {
  /** @type {{card: HTMLElement, finger: number, x: number, y: number, home: Spot, at?: Spot} | null} */
  let held = null;

  /** @param {Event} event */
  const cardOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

  hand.addEventListener("pointerdown", (event) => {
    if (held?.card.isConnected && held.finger !== event.pointerId) return;
    const card = cardOf(event);
    const home = sprites.spotOf(card?.dataset.key ?? "");
    held = null;
    sprites.letGo();
    if (!card || !home || event.button) return;
    held = { card, finger: event.pointerId, x: event.clientX, y: event.clientY, home };
    card.setPointerCapture(event.pointerId);
  });
  hand.addEventListener("pointermove", (event) => {
    if (held?.finger !== event.pointerId || !held.card.matches(FREE)) return;
    const [across, down] = [event.clientX - held.x, event.clientY - held.y];
    if (!held.at && Math.hypot(across, down) <= DRAG_FROM) return;
    held.at = { ...held.home, x: held.home.x + across, y: held.home.y + down };
    sprites.hold(held.card.dataset.key ?? "", held.at);
  });
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    hand.addEventListener(ending, (event) => {
      lifted();
      if (held?.finger !== event.pointerId) return;
      const [{ card, home, at }, isLifted] = [held, ending === "pointerup"];
      held = null;
      sprites.letGo();
      if (at) handlers.dropped(card, home, isLifted ? at : home);
      else if (isLifted) handlers.tap(card, event.pointerType === "mouse");
    });
  }
  // The cards have moved from under the finger.
  addEventListener(
    "resize",
    () => {
      const was = held;
      held = null;
      sprites.letGo();
      if (was?.at) handlers.dropped(was.card, was.home, was.home);
    },
    { signal },
  );
  hand.addEventListener("touchend", spareTheClick);
  hand.addEventListener("click", (event) => {
    const card = cardOf(event);
    if (card) handlers.tap(card, !event.detail);
  });
  hand.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const card = cardOf(event);
    if (event.repeat && !step) event.preventDefault(); // a held key would play on and on
    if (!step || !card) return;
    const free = hand.querySelector(FREE) ? FREE : "button";
    const cards = [...hand.querySelectorAll("button")].filter(
      (each) => each === card || each.matches(free),
    );
    cards.at((cards.indexOf(card) + step) % cards.length)?.focus();
    event.preventDefault();
  });
}
