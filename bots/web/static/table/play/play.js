// A deal in progress: it follows the views frame by frame, and takes the player's moves.

import { afterTheFrame, h, patch } from "../../base/dom.js";
import { recall, remember } from "../../base/stored.js";
import { say } from "../../base/words.js";
import { aloud } from "../../ui/cards.js";
import { isSheetOpen } from "../../ui/sheet.js";
import { eventsOf, isExchange, withCardsDown } from "../cloth/frames.js";
import { sound, tick } from "../sound.js";
import { bar } from "./bar.js";
import { Choosing } from "./choosing.js";
import { Pacing } from "./pacing.js";
import { FREE, isByKeyboard, listenToHand } from "./touch.js";

/** @import { Cloth } from "../cloth/cloth.js" */
/** @import { Frame } from "../cloth/frames.js" */
/** @import { Spot } from "../cloth/seating.js" */
/** @import { Table } from "../table-state.js" */

const REACTING_SECONDS = 5;
const SLOW_SECONDS = 0.8;
const SETTLING_SECONDS = 0.5;
const LINES_KEPT = 8;
const THROWN_FROM = 50;
const MOVES_WITH_TIPS = 4;
const byTouch = matchMedia("(hover: none)");

export class Play {
  /** @type {string[]} the latest moves, in words */
  told = [];
  #log = h("div.unseen", { role: "log" });
  #table;
  #cloth;
  #pacing;
  #choosing;
  #why = "";
  #names = "";
  #reactingUntil = 0;
  #settlesAt = 0;
  #slowFrom = Infinity;
  #askedFor = -1;
  #dealt = -1;
  #heardUntil;
  /** @type {unknown} the move that has been heard already */
  #sounded;

  /**
   * @param {Table} table
   * @param {Cloth} cloth
   * @param {() => void} redraw the whole page, since the last frame of a deal ends the play
   * @param {AbortSignal} signal
   */
  constructor(table, cloth, redraw, signal) {
    this.#table = table;
    this.#cloth = cloth;
    this.redraw = redraw;
    this.#heardUntil = table.view.now;
    this.#choosing = new Choosing(table, () => this.#changed());
    this.#pacing = new Pacing(table.view, (frame) => this.#shown(frame));
    cloth.node.append(this.#log);
    listenToHand(
      cloth.hand,
      cloth.sprites,
      {
        tap: (card, isSure) => this.#tap(card, isSure),
        dropped: (card, from, to) => this.#drop(card, from, to),
      },
      signal,
    );
    cloth.felt.onclick = () => (this.isMoving ? this.#pacing.skip() : this.#choosing.lower());
    addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && !isSheetOpen() && this.#choosing.lower(),
      { signal },
    );
    signal.addEventListener("abort", () => this.#pacing.stop());
  }

  get isMoving() {
    return this.#pacing.isMoving;
  }

  get isOn() {
    return this.#table.view.phase === "playing" || this.isMoving;
  }

  get frame() {
    return this.#pacing.frame;
  }

  /** Takes in the table's latest view. */
  follow() {
    const { view } = this.#table;
    // What was told may name someone who has since been forgotten.
    const names = `${view.seats.map(({ name }) => name)}`;
    if (names !== this.#names) {
      [this.#names, this.told] = [names, []];
      this.#log.replaceChildren();
    }
    this.#choosing.follow();
    this.#pacing.add(view);
    for (const said of view.talk.filter(({ at }) => at > this.#heardUntil)) {
      this.#readAloud(`${said.name}: ${said.text}`);
      this.#heardUntil = said.at;
    }
  }

  get #scene() {
    const [choosing, { view }] = [this.#choosing, this.#table];
    const { pending } = choosing;
    const frame = pending ? withCardsDown(this.frame, pending, view) : this.frame;
    const isLive = !this.isMoving && !pending;
    return { stage: /** @type {const} */ ("play"), view, frame, choosing, isLive };
  }

  draw() {
    const [table, scene] = [this.#table, this.#scene];
    const { view, choosing, isLive } = scene;
    const { pending } = choosing;
    const isAwaited = (pending && view.decision === choosing.pendingFor) || choosing.unanswered;
    this.#slowFrom = isAwaited ? Math.min(this.#slowFrom, table.now + SLOW_SECONDS) : Infinity;
    const isNewTurn = isLive && view.legal.length > 0 && this.#askedFor !== view.decision;
    if (isNewTurn && this.#cloth.bar.querySelector(".key"))
      this.#settlesAt = table.now + SETTLING_SECONDS;
    this.#cloth.draw(scene);
    const mood = {
      why: this.#why,
      hasRail: this.#cloth.hasRail,
      isSlow: !table.isBefore(this.#slowFrom),
      isAMoment: table.isBefore(this.#reactingUntil),
      isUnsettled: table.isBefore(this.#settlesAt),
      isNew: this.#isNew,
    };
    this.#cloth.bar.classList.toggle("yours", isLive && view.legal.length > 0);
    patch(this.#cloth.bar, bar(scene, table, mood));
    if (isLive) this.#offerTheTurn();
  }

  /** The card that was touched moves first, and all else follows a frame later. */
  #changed() {
    const { pending, size } = this.#choosing;
    this.#why = "";
    if (this.isOn) this.#cloth.hurry(this.#scene);
    afterTheFrame(() => this.isOn && this.draw());
    if (!pending || pending === this.#sounded) return;
    this.#sounded = pending;
    tick();
    if (pending.cards.length) sound("card");
    if (!pending.cards.length || size) return;
    afterTheFrame(() => this.#isNew && remember("touched", `${+recall("touched") + 1}`));
  }

  get #isNew() {
    return +recall("touched") < MOVES_WITH_TIPS && byTouch.matches;
  }

  /** @param {Frame} frame */
  #shown(frame) {
    const [{ view }, choosing, { event, shifts }] = [this.#table, this.#choosing, frame];
    const wasHeard = !!choosing.pending?.cards.length && event?.seat === view.seat;
    // Their own move is on the cloth now, or its decision has passed some other way.
    if (choosing.pending && view.decision !== choosing.pendingFor) {
      if (!event || event.seat === view.seat || shifts.some(isExchange)) choosing.pending = null;
    }
    if (frame.banner) this.#reactingUntil = this.#table.now + REACTING_SECONDS;
    if (frame.deal !== this.#dealt) {
      if (!frame.moves) sound("deal");
      const earlier = event ? [] : eventsOf(view).flatMap(({ told, outcome }) => [told, outcome]);
      [this.#dealt, this.told] = [frame.deal, earlier.filter(Boolean).slice(-LINES_KEPT)];
    }
    if (event) {
      const isSecond = frame.isSweep && shifts.length < event.shifts.length;
      const [text, [first]] = [isSecond ? event.outcome : event.told, shifts];
      if (text) this.told = [...this.told, text].slice(-LINES_KEPT);
      this.#readAloud(aloud(text));
      this.#why = "";
      if (first && (first.moment || !wasHeard)) sound(first.moment || first.kind);
    }
    this.redraw();
  }

  /**
   * @param {HTMLElement} node
   * @param {Spot} from
   * @param {Spot} to
   */
  #drop(node, from, to) {
    const choosing = this.#choosing;
    // From the tray it goes back down. From the hand it must reach the cloth, not just another row.
    const isThrown = choosing.tray.includes(node.dataset.card ?? "")
      ? to.y - from.y > THROWN_FROM
      : from.y - to.y > THROWN_FROM && to.y < this.#cloth.handTop;
    const places = [...choosing.tray.entries()].map(([place, card]) => {
      return [place, Math.abs((this.#cloth.sprites.spotOf(`hand ${card}`)?.x ?? 0) - to.x)];
    });
    const [[nearest] = []] = places.sort((a, b) => a[1] - b[1]);
    if (isThrown) this.#tap(node, true, (card) => choosing.commit(card, nearest));
    afterTheFrame(() => this.isOn && this.draw());
  }

  /**
   * @param {HTMLElement} node
   * @param {boolean} isSure
   * @param {(card: string) => unknown} [thrown]
   */
  #tap(node, isSure, thrown) {
    const [choosing, { card, slot }] = [this.#choosing, node.dataset];
    if (choosing.isDeaf) return;
    // They have not seen the position yet, so this shows it, and at most raises the card.
    const wasBehind = this.isMoving;
    if (wasBehind) this.#pacing.skip();
    if (!node.isConnected) return;
    if (!node.matches(FREE)) return this.#refuse(card);
    const flip = choosing.moves.find((move) => slot && move.slot === slot);
    if (flip && !wasBehind) choosing.play(flip);
    else if (card && thrown && !wasBehind) thrown(card);
    else if (card && !(wasBehind && choosing.raised.includes(card)))
      choosing.tap(card, isSure && !wasBehind);
  }

  /** @param {string} [card] */
  #refuse(card = "") {
    const isAsked = this.#choosing.isAsked;
    this.#why = isAsked ? (this.#choosing.whyNot(card) ?? "") : say("refused-not-your-turn");
    this.#readAloud(this.#why);
    this.draw();
  }

  #offerTheTurn() {
    const [{ view }, { node, hand }] = [this.#table, this.#cloth];
    if (!view.legal.length || this.#askedFor === view.decision) return;
    this.#askedFor = view.decision;
    if (view.purpose === "lesson") this.#readAloud(aloud(view.turn?.notes[0] ?? ""));
    this.#readAloud(view.turn?.ask ?? "");
    const focused = document.activeElement;
    const isAdrift = focused === document.body || hand.contains(focused);
    const first = hand.querySelector(FREE) ?? node.querySelector(`.bar .keys ${FREE}`);
    if (isByKeyboard() && isAdrift && first instanceof HTMLElement) first.focus();
  }

  /** @param {string} text */
  #readAloud(text) {
    if (text) this.#log.append(h("p", {}, text));
    if (this.#log.children.length > LINES_KEPT) this.#log.firstChild?.remove();
  }
}
