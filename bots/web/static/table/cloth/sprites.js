// The cards on the felt. Motion is the difference between one list of them and the next.

import { h } from "../../base/dom.js";
import { cardPicture, HEIGHT } from "../../ui/cards.js";
import { isStill, timing } from "../../ui/preferences.js";
import { glyph } from "./glyphs.js";

/** @import { Glyph } from "./glyphs.js" */
/** @import { Spot } from "./seating.js" */

/**
 * @typedef {object} Sprite
 * @property {string} key
 * @property {string | null} card null for a back
 * @property {Spot} spot
 * @property {number} z
 * @property {string} [button] its name, if it is one
 * @property {boolean} [isSmall]
 * @property {Glyph} [power]
 * @property {Glyph} [badge]
 * @property {string} [look]
 * @property {Record<string, string | undefined>} attributes
 * @property {Spot} [from] where it comes from, if it was nowhere to be seen
 * @property {boolean} [isTurned] it comes face down
 * @property {number} [delay]
 */

const EASING = "cubic-bezier(.2,.7,.3,1)";

export class Sprites {
  /** @type {Map<string, {node: HTMLElement, sprite: Sprite, leftAt?: number}>} */
  #shown = new Map();
  #size = 0;
  /** @type {string | null} the card that a finger has, which no scene may move */
  #held = null;

  /**
   * @param {HTMLElement} cloth
   * @param {HTMLElement} hand holds the buttons, in the order in which they are held
   */
  constructor(cloth, hand) {
    this.cloth = cloth;
    this.hand = hand;
  }

  /**
   * @param {Sprite[]} sprites
   * @param {number} size of the largest card
   * @param {(gone: Sprite) => Spot | "fire" | null} exit
   */
  draw(sprites, size, exit) {
    const [before, isResized] = [this.#shown, size !== this.#size];
    const keys = new Set(sprites.map(({ key }) => key));
    const gone = [...before.values()].filter(({ sprite }) => !keys.has(sprite.key));
    [this.#shown, this.#size] = [new Map(), size];
    for (const given of sprites) {
      const old = before.get(given.key);
      const sprite = old && given.key === this.#held ? old.sprite : given;
      const twin = gone.find((each) => sprite.card && each.sprite.card === sprite.card);
      const node = old?.node ?? this.#create(sprite);
      this.#shown.set(sprite.key, { node, sprite });
      if (old && !old.leftAt && !isResized && JSON.stringify(old.sprite) === JSON.stringify(sprite))
        continue;
      this.#dress(node, sprite, old?.sprite);
      const from = twin?.sprite.spot ?? sprite.from;
      if (!old && from) this.#arrive(node, sprite, from, twin);
      twin?.node.remove();
    }
    for (const { node, sprite } of gone) this.#leave(node, sprite, exit(sprite));
    this.#keepInOrder();
  }

  /**
   * Of these, moves only the cards that have been chosen, put back or played. A whole drawing must
   * follow, in which a played card takes up its flight.
   * @param {Sprite[]} sprites
   */
  hurry(sprites) {
    for (const sprite of sprites) {
      const shown = this.#shown.get(`hand ${sprite.card}`);
      if (!shown || shown.leftAt) continue;
      const { node, sprite: was } = shown;
      if (sprite.key !== was.key) {
        shown.leftAt = performance.now();
        node.style.transition = `transform ${timing.flight}ms ${EASING}`;
        node.style.transform = this.#transform(sprite.spot);
      } else if (sprite.attributes["aria-pressed"] !== was.attributes["aria-pressed"]) {
        // Its look waits too, since that paints it anew.
        this.#dress(node, (shown.sprite = { ...sprite, look: was.look, badge: was.badge }), was);
      }
    }
  }

  /**
   * While it is dragged. Its next flight starts from there.
   * @param {string} key
   * @param {Spot} spot
   */
  hold(key, spot) {
    const shown = this.#shown.get(key);
    if (!shown) return;
    const was = shown.sprite;
    [this.#held, shown.sprite] = [key, { ...was, spot, look: "dragged", z: 99 }];
    this.#dress(shown.node, shown.sprite, was);
  }

  letGo() {
    this.#held = null;
  }

  /** @param {string} key */
  spotOf(key) {
    return this.#shown.get(key)?.sprite.spot;
  }

  /** @param {Sprite} sprite */
  #create({ card, button, isSmall, power }) {
    const parts = [cardPicture(card, isSmall), power && h(`span.power.${power}`, {}, glyph(power))];
    return button ? h("button", {}, parts) : this.cloth.appendChild(h("span", {}, parts));
  }

  /**
   * Only what has changed is touched, since each touch costs the browser a look at the whole card.
   * @param {HTMLElement} node
   * @param {Sprite} sprite
   * @param {Sprite} [was]
   */
  #dress(node, { spot, z, look = "", attributes, button, badge, isSmall }, was) {
    const all = { ...attributes, class: `card ${isSmall ? "tiny" : ""} ${look}` };
    for (const [name, value] of Object.entries(button ? { ...all, "aria-label": button } : all)) {
      if (value === undefined) node.removeAttribute(name);
      else if (value !== node.getAttribute(name)) node.setAttribute(name, value);
    }
    const [width, transform] = [`${this.#size}px`, this.#transform(spot)];
    Object.assign(node.style, { width, transform, zIndex: z, transition: "" });
    if (badge === was?.badge) return;
    node.querySelector(".badge-on-card")?.remove();
    if (badge) node.append(h("span.badge-on-card", {}, glyph(badge)));
  }

  /** @param {Spot} spot */
  #transform({ x, y, width, turn = 0 }) {
    const [left, top] = [x - this.#size / 2, y - (this.#size * HEIGHT) / 2];
    return `translate(${left}px,${top}px) rotate(${turn}deg) scale(${width / this.#size})`;
  }

  /**
   * @param {HTMLElement} node
   * @param {Sprite} sprite
   * @param {Spot} from
   * @param {{leftAt?: number}} [twin] the same card, where it lay
   */
  #arrive(node, { spot, isTurned, delay = 0 }, from, twin) {
    if (isStill()) return;
    const [start, end, duration] = [this.#transform(from), this.#transform(spot), timing.flight];
    if (isTurned) {
      const lifted = this.#transform({ ...from, width: spot.width * 1.25 });
      const transform = [`${start} scaleX(0)`, `${lifted} scaleX(1)`, `${end} scaleX(1)`];
      node.animate({ transform }, { duration: 2.5 * duration, easing: "ease-in-out" });
    } else {
      const keys = { transform: [start, end], ...(delay && !twin ? { opacity: [0, 1] } : {}) };
      const flown = twin?.leftAt ? performance.now() - twin.leftAt : 0;
      node.animate(keys, { duration, easing: EASING, delay: delay - flown, fill: "backwards" });
    }
  }

  /**
   * @param {HTMLElement} node
   * @param {Sprite} sprite
   * @param {Spot | "fire" | null} to
   */
  #leave(node, { spot }, to) {
    const wasShown = node.isConnected;
    node.remove();
    if (!to || !wasShown || isStill()) return;
    // Its picture alone, so that nothing on its way out can be pressed or read aloud.
    const style = node.style.cssText;
    const ghost = h(`span.card.${to === "fire" ? to : ""}`, { style }, node.firstChild);
    const end = to === "fire" ? { ...spot, y: spot.y - 50, width: spot.width * 1.3, turn: 14 } : to;
    const transform = [this.#transform(spot), this.#transform(end)];
    const how = { duration: timing.flight * (to === "fire" ? 3 : 1.5), easing: "ease-in" };
    this.cloth.append(ghost);
    ghost.animate({ transform, opacity: [1, 0.9, 0] }, how).onfinish = () => ghost.remove();
  }

  // Only what is out of place is moved, since moving an element costs it the focus.
  #keepInOrder() {
    const buttons = [...this.#shown.values()].filter(({ sprite }) => sprite.button);
    buttons.forEach(({ node }, place) => {
      const there = this.hand.children[place];
      if (there !== node) this.hand.insertBefore(node, there ?? null);
    });
  }
}
