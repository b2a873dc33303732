// The table during a deal: it follows the views frame by frame, and takes the player's moves.

import { h, patch } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { aloud } from "../../ui/cards.js";
import { isSheetOpen } from "../../ui/sheet.js";
import { bar } from "./bar.js";
import { Choosing } from "./choosing.js";
import { isExchange, withCardsDown } from "./frames.js";
import { Layout } from "./layout.js";
import { Pacing } from "./pacing.js";
import { bubble, counts, plate } from "./plates.js";
import { spotOf, spread } from "./spread.js";
import { Sprites } from "./sprites.js";
import { FREE, isByKeyboard, listenToHand } from "./touch.js";

/** @import { Frame } from "./frames.js" */
/** @import { Scene } from "./spread.js" */
/** @import { Sprite } from "./sprites.js" */
/** @import { Table } from "../table-state.js" */

const REACTING_SECONDS = 5;
const LINES_READ_ALOUD = 8;

export class Cloth {
  #green = h("div.cloth");
  #writing = h("div.writing");
  #cards = h("div");
  #bar = h("div.bar");
  #hand = h("div.hand", { role: "group", "aria-label": say("page-your-hand") });
  #aloud = h("div.unseen", { role: "log" });
  #sprites = new Sprites(this.#cards, this.#hand);
  node = h(
    "div.stage",
    {},
    this.#green,
    this.#writing,
    this.#cards,
    this.#hand,
    this.#bar,
    this.#aloud,
  );
  /** @type {Pacing | undefined} */
  #pacing;
  #table;
  #choosing;
  #isDragging;
  #size = [0, 0];
  #reactingUntil = 0;
  #askedFor = -1;
  #heardUntil;

  /**
   * @param {Table} table
   * @param {() => void} redraw the whole page, since the last frame of a deal ends the cloth
   * @param {AbortSignal} signal
   */
  constructor(table, redraw, signal) {
    this.#table = table;
    this.redraw = redraw;
    this.#heardUntil = table.view.now;
    this.#choosing = new Choosing(table, () => this.draw());
    this.#isDragging = listenToHand(this.#hand, this.#sprites, {
      tap: (card, isSure) => this.#tap(card, isSure),
      thrown: (card) => this.#tap(card, true, true),
      dropped: () => this.draw(),
    });
    this.#green.onclick = () => (this.isMoving ? this.#pacing?.skip() : this.#choosing.lower());
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      this.#size = [contentRect.width, contentRect.height];
      this.draw();
    });
    sizes.observe(this.node);
    addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && !isSheetOpen() && this.#choosing.lower(),
      { signal },
    );
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      this.#pacing?.stop();
    });
  }

  get isMoving() {
    return !!this.#pacing?.isMoving;
  }

  /** Takes in the table's latest view. */
  follow() {
    const { view } = this.#table;
    if (!view.board) return;
    this.#choosing.follow();
    if (this.#pacing) this.#pacing.add(view, view.board);
    else this.#pacing = new Pacing(view, view.board, (frame) => this.#shown(frame));
    for (const said of view.talk.filter(({ at }) => at > this.#heardUntil)) {
      this.#readAloud(`${said.name}: ${said.text}`);
      this.#heardUntil = said.at;
    }
  }

  draw() {
    const [width, height] = this.#size;
    if (!this.#pacing || !width || !this.node.isConnected) return;
    const [table, choosing, { view }] = [this.#table, this.#choosing, this.#table];
    const { pending } = choosing;
    const frame = pending ? withCardsDown(this.#pacing.frame, pending, view) : this.#pacing.frame;
    const layout = new Layout(width, height, frame.zones, view);
    const scene = { view, frame, layout, choosing, isLive: !this.isMoving && !pending };
    const seats = [...view.seats.keys()];
    const { banner } = frame;
    if (!this.#isDragging()) {
      this.#sprites.draw(spread(scene), layout.card, (gone) => this.#exit(scene, gone));
    }
    this.#green.style.height = `${layout.cloth}px`;
    this.#writing.style.fontSize = `${layout.zoom}em`;
    patch(
      this.#writing,
      h("ol", {}, ...seats.map((seat) => plate(scene, table, seat))),
      h("div", {}, counts(scene)),
      seats.map((seat) => bubble(scene, table, seat)),
      banner && h("p.moment", { style: `top:${layout.cloth - 30}px` }, banner),
    );
    this.#bar.style.cssText = `top:${layout.bar.top}px;height:${layout.bar.height}px`;
    this.#bar.classList.toggle("yours", scene.isLive && view.legal.length > 0);
    patch(this.#bar, bar(scene, table, table.isBefore(this.#reactingUntil)));
    if (scene.isLive) this.#offerTheTurn();
  }

  /** @param {Frame} frame */
  #shown(frame) {
    const { view } = this.#table;
    const choosing = this.#choosing;
    // Their own move is on the cloth now, or its decision has passed some other way.
    if (choosing.pending && view.decision !== choosing.pendingFor) {
      const { event, shifts } = frame;
      if (!event || event.seat === view.seat || shifts.some(isExchange)) choosing.pending = null;
    }
    if (frame.banner) this.#reactingUntil = this.#table.now + REACTING_SECONDS;
    if (frame.event) {
      const isSecond = frame.isSweep && frame.shifts.length < frame.event.shifts.length;
      this.#readAloud(aloud(isSecond ? frame.event.outcome : frame.event.told));
    }
    this.redraw();
  }

  /**
   * @param {HTMLElement} node
   * @param {boolean} isSure
   */
  #tap(node, isSure, isThrown = false) {
    const [choosing, { card, slot }] = [this.#choosing, node.dataset];
    if (choosing.isDeaf) return;
    // They have not seen the position yet, so this shows it, and at most raises the card.
    const wasBehind = this.isMoving;
    if (wasBehind) this.#pacing?.skip();
    if (!node.isConnected || !node.matches(FREE)) return;
    const flip = choosing.moves.find((move) => slot && move.slot === slot);
    if (flip && !wasBehind) choosing.play(flip);
    else if (card && isThrown && !wasBehind) choosing.commit(card);
    else if (card && !(wasBehind && choosing.raised.includes(card)))
      choosing.tap(card, isSure && !wasBehind);
  }

  /**
   * @param {Scene} scene
   * @param {Sprite} gone
   */
  #exit(scene, gone) {
    const shift = scene.frame.shifts.find(({ cards }) => gone.card && cards.includes(gone.card));
    return shift?.kind === "burnt" ? "fire" : shift ? spotOf(scene, shift.target) : null;
  }

  #offerTheTurn() {
    const { view } = this.#table;
    if (!view.legal.length || this.#askedFor === view.decision) return;
    this.#askedFor = view.decision;
    this.#readAloud(view.turn?.ask ?? "");
    const focused = document.activeElement;
    const isAdrift = focused === document.body || this.node.contains(focused);
    const first = this.#hand.querySelector(FREE) ?? this.#bar.querySelector(FREE);
    if (isByKeyboard() && isAdrift && first instanceof HTMLElement) first.focus();
  }

  /** @param {string} text */
  #readAloud(text) {
    if (text) this.#aloud.append(h("p", {}, text));
    if (this.#aloud.children.length > LINES_READ_ALOUD) this.#aloud.firstChild?.remove();
  }
}
