// Taps, drags and keys on the hand.

/** @import { Spot } from "./layout.js" */
/** @import { Sprites } from "./sprites.js" */

/**
 * @typedef {object} Handlers
 * @property {(card: HTMLElement, isSure: boolean) => void} tap
 * @property {(card: HTMLElement) => void} thrown
 * @property {() => void} dropped
 */

const DRAG_FROM = 12;
const THROWN_FROM = 60;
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
 * @returns {() => boolean} whether a card is being dragged
 */
export function listenToHand(hand, sprites, handlers) {
  /** @type {{card: HTMLElement, x: number, y: number, home: Spot, isDragged: boolean} | null} */
  let held = null;
  let [byMouse, wasDragged] = [false, false];

  /** @param {Event} event */
  const cardOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

  hand.addEventListener("pointerdown", (event) => {
    const card = cardOf(event);
    const home = sprites.spotOf(card?.dataset.key ?? "");
    [byMouse, wasDragged] = [event.pointerType === "mouse", false];
    if (!card || !home || !card.matches(FREE) || event.button) return;
    held = { card, x: event.clientX, y: event.clientY, home, isDragged: false };
    card.setPointerCapture(event.pointerId);
  });
  hand.addEventListener("pointermove", (event) => {
    if (!held) return;
    const [across, down] = [event.clientX - held.x, event.clientY - held.y];
    held.isDragged ||= Math.hypot(across, down) > DRAG_FROM;
    if (held.isDragged) sprites.hold(held.card.dataset.key ?? "", across, down, held.home);
  });
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    hand.addEventListener(ending, (event) => {
      const was = held;
      held = null;
      if (!(wasDragged = !!was?.isDragged) || !was) return;
      if (ending === "pointerup" && was.y - event.clientY > THROWN_FROM) handlers.thrown(was.card);
      handlers.dropped();
    });
  }
  hand.addEventListener("click", (event) => {
    const [card, byKey] = [cardOf(event), event.detail === 0];
    if (card && (byKey || !wasDragged)) handlers.tap(card, byKey || byMouse);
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
  return () => !!held?.isDragged && held.card.isConnected;
}
