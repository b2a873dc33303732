// What the cloth shows beside its seats and cards: signs, counts, the last trick, a headline.

import { h } from "../../base/dom.js";
import { say, signed } from "../../base/words.js";
import { GAMES } from "../../club/games.js";
import { cardPicture, HEIGHT, spoken } from "../../ui/cards.js";
import { portrait } from "../../ui/portraits.js";
import { nameOf } from "../../ui/widgets.js";
import { boxOf, placed, TOP_OF_THE_PILE } from "./layout.js";
import { glyph } from "./glyphs.js";
import { zoneOf } from "./zones.js";

/** @import { Scene } from "./cloth.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Event, View } from "../../club/wire.js" */

/**
 * @param {Scene} scene
 * @param {Layout} layout
 */
export function signs({ frame }, layout) {
  return layout.seating.signs.flatMap((box, n) =>
    frame.signs.slice(n, n + 1).map(({ glyph: name, text }) => {
      const sign = h("span", { key: name }, glyph(name), text);
      return h(`p.sign-on-cloth.${n ? "end" : ""}`, { style: placed(box) }, sign);
    }),
  );
}

/**
 * Where cards may go, and how many lie there.
 * @param {Scene} scene
 * @param {Layout} layout
 */
export function outlines({ frame: { zones, signs }, choosing, stage }, layout) {
  if (stage !== "play") return [];
  const tray = choosing?.tray ?? [];
  if (tray.length) {
    const way = layout.wishes.middle === "trick" && signs[0]?.glyph;
    return tray.map((_, place) =>
      h(
        "div.outline",
        { style: placed(boxOf(layout.inTray(place, tray.length))) },
        way && glyph(way),
      ),
    );
  }
  if (layout.wishes.middle !== "pile") return [];
  const [stock, pile] = [zoneOf(zones, "stock").size, zoneOf(zones, "pile").size];
  const [first, { text }] = [layout.onPile(0), layout.seating];
  const last = layout.onPile(Math.min(pile, TOP_OF_THE_PILE) - 1);
  /** @type {(x: number, name: string, count: number) => HTMLElement} */
  const label = (x, name, count) => {
    const spot = { x, y: first.y + (first.width * HEIGHT) / 2 + 0.9 * text, width: 5.5 * text };
    return h(
      "p.count",
      { style: placed(boxOf(spot, 1.25 * text)) },
      `${name} `,
      h("b", {}, `${count}`),
    );
  };
  const under = Math.max((first.x + last.x) / 2, layout.stock.x + 5.5 * text * +(stock > 0));
  return [
    h("div.outline", { style: placed(boxOf(first)) }),
    stock > 0 && label(layout.stock.x, say("cards-stock"), stock),
    pile > 0 && label(under, say("cards-pile"), pile),
  ];
}

/**
 * Worded here, since it outlives its view, and a name may have gone since.
 * @param {View} view
 * @param {Event} sweep
 */
export function whoTook(view, { shifts }) {
  const taken = shifts.filter(({ kind }) => kind === "taken");
  const seat = +taken[0].target.split(" ")[1];
  const points = taken.reduce((sum, shift) => sum + shift.points, 0);
  const text = say("trick-taken", {
    name: nameOf(view.seats[seat]),
    you: seat === view.seat,
    points,
    signed: signed(points),
  });
  return { seat, text, cards: taken.flatMap((shift) => shift.cards) };
}

/**
 * Its cards in the order played, after the face of whoever took it.
 * @param {View} view
 * @param {Event} sweep
 */
export function lastTrick(view, sweep) {
  const { seat, text, cards } = whoTook(view, sweep);
  const label = `${text}. ${cards.map(spoken).join(", ")}`;
  return h(
    "span.last-trick",
    { role: "img", "aria-label": label, style: `--seat:var(--seat-${seat})`, key: label },
    h("span", {}, portrait(view.seats[seat].portrait)),
    cards.map((card) => h("i", {}, cardPicture(card, true))),
  );
}

/**
 * What stands in the middle while no deal is played.
 * @param {Scene} scene
 * @param {Layout} layout
 */
export function centrepiece({ view, stage }, layout) {
  const style = `${placed(layout.words)};--card:${layout.middle.width}px`;
  if (stage === "play" || view.summary?.laid_out.length) return null;
  if (view.summary)
    return h("div.centrepiece", { style, "aria-hidden": true }, h("p", {}, view.summary.headline));
  const emblem = GAMES.find(({ name }) => name === view.game)?.emblem ?? [];
  const cards = [null, ...emblem].map((card) => h("i", {}, cardPicture(card)));
  return h("div.centrepiece.emblem-on-cloth", { style }, cards);
}
