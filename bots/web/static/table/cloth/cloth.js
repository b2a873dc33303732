// The table itself, with its people and cards. It draws a scene, and decides nothing.

import { h, patch, patchIfChanged } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { Layout, placed } from "./layout.js";
import { plate, sitter } from "./plates.js";
import { spotOf, spread } from "./spread.js";
import { Sprites } from "./sprites.js";
import { centrepiece, lastTrick, outlines, signs } from "./writing.js";
import { hasKind, zoneOf } from "./zones.js";

/** @import { Frame } from "./frames.js" */
/** @import { Wishes } from "./seating.js" */
/** @import { Choosing } from "../play/choosing.js" */
/** @import { Table } from "../table-state.js" */
/** @import { View } from "../../club/wire.js" */

/**
 * @typedef {object} Scene
 * @property {"lobby" | "play" | "results"} stage
 * @property {View} view
 * @property {Frame} frame
 * @property {Choosing} [choosing]
 * @property {boolean} [isLive] whether the frame is the view's own, so that a move can be made
 */

/**
 * @typedef {object} Taps
 * @property {(seat: number) => unknown} seat
 * @property {() => unknown} lastTrick
 */

// More cards than this do not fit one row on a phone that lies on its side.
const MANY = 24;

export class Cloth {
  felt = h("div.felt");
  hand = h("div.hand", { role: "group", "aria-label": say("page-your-hand") });
  bar = h("div.bar");
  bench = h("div.bench");
  dock = h("aside.dock");
  hasRail = false;
  #area = h("div.cloth");
  #holding = h("div.holding");
  #seats = h("div.seats", { role: "group", "aria-label": say("page-seats") });
  #writing = h("div");
  #last = h("div");
  #cards = h("div");
  sprites = new Sprites(this.#cards, this.hand);
  node = h(
    "main.room",
    {},
    this.#area,
    this.#holding,
    this.felt,
    h("div.writing", {}, this.#seats, this.#writing, this.#last),
    this.#cards,
    this.hand,
    this.bar,
    this.bench,
    this.dock,
  );
  /** @type {Layout | null} */
  #layout = null;
  #laidFor = "";
  #layouts = 0;
  #table;
  #taps;

  /**
   * @param {Table} table
   * @param {Taps} taps
   * @param {() => void} redraw
   * @param {AbortSignal} signal
   */
  constructor(table, taps, redraw, signal) {
    this.#table = table;
    this.#taps = taps;
    const sizes = new ResizeObserver(() => {
      this.#laidFor = "";
      redraw();
    });
    for (const part of [this.#area, this.#holding]) sizes.observe(part);
    signal.addEventListener("abort", () => sizes.disconnect());
  }

  get handTop() {
    return this.#layout?.hand.top ?? 0;
  }

  /**
   * Only the cards that were just touched.
   * @param {Scene} scene
   */
  hurry(scene) {
    if (this.#layout) this.sprites.hurry(spread(scene, this.#layout));
  }

  /** @param {Scene} scene */
  draw(scene) {
    const [layout, { view, frame }] = [this.#layoutFor(scene), scene];
    if (!layout) return;
    this.sprites.draw(spread(scene, layout), layout.largest, (gone) => {
      const shift = frame.shifts.find(({ cards }) => gone.card && cards.includes(gone.card));
      return shift?.kind === "burnt" ? "fire" : shift ? spotOf(scene, layout, shift.target) : null;
    });
    // A tap changes none of what follows, and must not wait for it to be built again.
    const made = this.#layouts;
    layout.places.forEach((place, seat) => {
      const who = sitter(scene, this.#table, seat);
      const holder = this.#seats.children[seat] ?? this.#seats.appendChild(h("div"));
      patchIfChanged(holder, [made, who], () => plate(who, place, () => this.#taps.seat(seat)));
    });
    const counts = [zoneOf(frame.zones, "stock").size, zoneOf(frame.zones, "pile").size];
    const written = [made, frame.signs, counts, scene.choosing?.size, view.summary?.headline];
    patchIfChanged(this.#writing, written, () => [
      ...signs(scene, layout),
      ...outlines(scene, layout),
      centrepiece(scene, layout),
    ]);
    const [box, { last }] = [layout.seating.lastTrick, frame];
    patchIfChanged(
      this.#last,
      [made, last?.number, view.seats.map(({ name, portrait }) => name + portrait)],
      () => {
        if (!box || !last) return null;
        const props = { style: placed(box), onclick: this.#taps.lastTrick };
        return h("button.corner", props, say("page-last-trick"), lastTrick(view, last));
      },
    );
  }

  /** @param {Scene} scene */
  #layoutFor({ view, frame: { zones, signs }, stage }) {
    const isMany = stage === "play" && zoneOf(zones, "hand", view.seat).size > MANY;
    const look = `room ${stage} ${view.seat === null ? "looking-on" : ""} ${isMany ? "many" : ""}`;
    const seats = view.lobby?.capacity ?? view.seats.length;
    const key = `${look} ${seats} ${view.seat} ${signs.length}`;
    if (key === this.#laidFor) return this.#layout;
    this.node.className = look;
    const [area, hand] = [this.#area, this.#holding].map((part) => {
      const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = part;
      return { left, top, width, height };
    });
    if (!area.width || !area.height) return null;
    const [isPlayed, hasTricks] = [stage === "play", hasKind(zones, "trick")];
    const style = getComputedStyle(this.node);
    this.hasRail = !!style.getPropertyValue("--has-rail");
    const isScored = stage === "results" ? !view.keeps_tally : hasKind(zones, "taken");
    /** @type {Wishes} */
    const wishes = {
      seats,
      text: parseFloat(style.fontSize),
      before: isPlayed && hasKind(zones, "down") ? "rows" : isScored ? "taken" : "nothing",
      prizes: isPlayed && isScored ? Object.keys(view.powers).length : 0,
      middle: !isPlayed ? "words" : hasTricks ? "trick" : "pile",
      isYou: stage !== "lobby" && view.seat !== null,
      signs: isPlayed ? signs.length : 0,
      lastTrick: isPlayed && hasTricks && !this.hasRail,
    };
    const layout = new Layout(area, hand, wishes, view.seat ?? 0);
    [this.#layout, this.#laidFor] = [layout, key];
    this.#layouts++;
    const { text, small } = layout.seating;
    this.node.style.cssText = `--text:${text}px;--small:${small}px`;
    if (this.#seats.children.length > seats) patch(this.#seats);
    return layout;
  }
}
