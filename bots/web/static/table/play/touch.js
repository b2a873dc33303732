// Taps, drags and keys on the hand. Only the finger that took a card moves it.

/** @import { Spot } from "../cloth/seating.js" */
/** @import { Sprites } from "../cloth/sprites.js" */

/**
 * @typedef {object} Handlers
 * @property {(card: HTMLElement, isSure: boolean) => void} tap
 * @property {(card: HTMLElement, from: Spot, to: Spot) => void} dropped
 */

const DRAG_FROM = 12;
export const FREE = 'button:not([aria-disabled="true"])';

let lastWasAKey = false;
addEventListener("keydown", () => (lastWasAKey = true), true);
addEventListener("pointerdown", () => (lastWasAKey = false), true);

/** Only then is the focus worth moving. */
export const isByKeyboard = () => lastWasAKey;

/**
 * @param {HTMLElement} hand
 * @param {Sprites} sprites
 * @param {Handlers} handlers
 */
export function listenToHand(hand, sprites, handlers) {
  /** @type {{card: HTMLElement, finger: number, x: number, y: number, home: Spot, at?: Spot} | null} */
  let held = null;
  let [byMouse, isNoTap] = [false, false];

  /** @param {Event} event */
  const cardOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

  hand.addEventListener("pointerdown", (event) => {
    if (held?.card.isConnected && held.finger !== event.pointerId) return void (isNoTap = true);
    const card = cardOf(event);
    const home = sprites.spotOf(card?.dataset.key ?? "");
    [held, byMouse, isNoTap] = [null, event.pointerType === "mouse", false];
    sprites.letGo();
    if (!card || !home || !card.matches(FREE) || event.button) return;
    held = { card, finger: event.pointerId, x: event.clientX, y: event.clientY, home };
    card.setPointerCapture(event.pointerId);
  });
  hand.addEventListener("pointermove", (event) => {
    if (held?.finger !== event.pointerId) return;
    const [across, down] = [event.clientX - held.x, event.clientY - held.y];
    if (!held.at && Math.hypot(across, down) <= DRAG_FROM) return;
    held.at = { ...held.home, x: held.home.x + across, y: held.home.y + down };
    isNoTap = true;
    sprites.hold(held.card.dataset.key ?? "", held.at);
  });
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    hand.addEventListener(ending, (event) => {
      if (held?.finger !== event.pointerId) return;
      const { card, home, at } = held;
      held = null;
      sprites.letGo();
      if (at) handlers.dropped(card, home, ending === "pointerup" ? at : home);
    });
  }
  hand.addEventListener("click", (event) => {
    const [card, byKey] = [cardOf(event), event.detail === 0];
    if (card && (byKey || !isNoTap)) handlers.tap(card, byKey || byMouse);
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
