// The cards on the felt. Motion is the difference between one list of them and the next.

import { h } from "../../base/dom.js";
import { cardPicture, HEIGHT } from "../../ui/cards.js";

/** @import { Spot } from "./layout.js" */

/**
 * @typedef {object} Sprite
 * @property {string} key
 * @property {string | null} card null for a back
 * @property {Spot} spot
 * @property {number} z
 * @property {string} [button] its name, if it is one
 * @property {boolean} [isSmall]
 * @property {string} [look]
 * @property {Record<string, string | undefined>} attributes
 * @property {Spot} [from] where it comes from, if it was nowhere to be seen
 * @property {boolean} [isTurned] it comes face down
 * @property {number} [delay]
 */

const FLIGHT = { duration: 260, easing: "cubic-bezier(.2,.7,.3,1)" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Sprites {
  /** @type {Map<string, {node: HTMLElement, sprite: Sprite}>} */
  #shown = new Map();
  #size = 0;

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
   * @param {number} size of a card in the hand
   * @param {(gone: Sprite) => Spot | "fire" | null} exit
   */
  draw(sprites, size, exit) {
    const [before, isResized] = [this.#shown, size !== this.#size];
    const keys = new Set(sprites.map(({ key }) => key));
    const gone = [...before.values()].filter(({ sprite }) => !keys.has(sprite.key));
    [this.#shown, this.#size] = [new Map(), size];
    for (const sprite of sprites) {
      const old = before.get(sprite.key);
      const twin = gone.find((each) => sprite.card && each.sprite.card === sprite.card);
      const node = old?.node ?? this.#create(sprite);
      this.#shown.set(sprite.key, { node, sprite });
      if (old && !isResized && JSON.stringify(old.sprite) === JSON.stringify(sprite)) continue;
      this.#dress(node, sprite);
      const from = twin?.sprite.spot ?? sprite.from;
      if (!old && from) this.#arrive(node, sprite, from);
      twin?.node.remove();
    }
    for (const { node, sprite } of gone) this.#leave(node, sprite, exit(sprite));
    this.#keepInOrder();
  }

  /**
   * While it is dragged. Its next flight starts from there.
   * @param {string} key
   * @param {number} across
   * @param {number} down
   * @param {Spot} home
   */
  hold(key, across, down, home) {
    const shown = this.#shown.get(key);
    if (!shown) return;
    const spot = { ...home, x: home.x + across, y: home.y + down };
    shown.sprite = { ...shown.sprite, spot, look: "dragged", z: 99 };
    this.#dress(shown.node, shown.sprite);
  }

  /** @param {string} key */
  spotOf(key) {
    return this.#shown.get(key)?.sprite.spot;
  }

  /** @param {Sprite} sprite */
  #create({ card, button, isSmall }) {
    const picture = cardPicture(card, isSmall);
    if (button) return h("button", {}, picture, h("span.unseen", {}, button));
    return this.cloth.appendChild(h("span", {}, picture));
  }

  /**
   * @param {HTMLElement} node
   * @param {Sprite} sprite
   */
  #dress(node, { spot, z, look = "", attributes }) {
    node.className = `card ${look}`;
    node.style.cssText = `width:${this.#size}px;z-index:${z};transform:${this.#transform(spot)}`;
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined) node.removeAttribute(name);
      else node.setAttribute(name, value);
    }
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
   */
  #arrive(node, { spot, isTurned, delay = 0 }, from) {
    if (stillness.matches) return;
    const [start, end] = [this.#transform(from), this.#transform(spot)];
    if (isTurned) {
      const lifted = this.#transform({ ...from, width: spot.width * 1.25 });
      const transform = [`${start} scaleX(0)`, `${lifted} scaleX(1)`, `${end} scaleX(1)`];
      node.animate({ transform }, { duration: 650, easing: "ease-in-out" });
    } else {
      const opacity = delay ? [0, 1] : [1, 1];
      node.animate({ transform: [start, end], opacity }, { ...FLIGHT, delay, fill: "backwards" });
    }
  }

  /**
   * @param {HTMLElement} node
   * @param {Sprite} sprite
   * @param {Spot | "fire" | null} to
   */
  #leave(node, { spot, card }, to) {
    const wasShown = node.isConnected;
    node.remove();
    if (!to || !wasShown || stillness.matches) return;
    // A copy, so that nothing on its way out can be pressed or read aloud.
    const ghost = this.cloth.appendChild(
      h(`span.card.${to === "fire" ? to : ""}`, {}, cardPicture(card)),
    );
    const end = to === "fire" ? { ...spot, y: spot.y - 50, width: spot.width * 1.3, turn: 14 } : to;
    ghost.style.cssText = node.style.cssText;
    const transform = [this.#transform(spot), this.#transform(end)];
    const timing = { duration: to === "fire" ? 750 : 400, easing: "ease-in" };
    ghost.animate({ transform, opacity: [1, 0.9, 0] }, timing).onfinish = () => ghost.remove();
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
