// Who sits where on a cloth of any size. Of a few dozen arrangements it takes the one that leaves
// the largest cards in the middle, so that nothing need ever overlap.

import { HEIGHT } from "../../ui/cards.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, width: number, turn?: number}} Spot a card's, by its centre */
/** @typedef {"bottom" | "left" | "top" | "right"} Side */

/**
 * @typedef {object} Wishes
 * @property {number} seats
 * @property {number} text the reader's size of it
 * @property {"rows" | "taken" | "nothing"} before what lies before a seat
 * @property {number} prizes how many cards may lie apart from the rest of those taken
 * @property {"trick" | "pile" | "words"} middle
 * @property {number} signs how many
 * @property {boolean} lastTrick
 * @property {boolean} isYou the nearest seat, which then needs no room for a name
 */

/**
 * @typedef {object} Place
 * @property {Side} side
 * @property {"start" | "center" | "end"} align of its name, and of the cards before it
 * @property {Box} box
 * @property {Spot} face
 * @property {Box} name
 * @property {Box} before
 */

/**
 * @typedef {object} Seating
 * @property {Place[]} places clockwise from the nearest
 * @property {Spot} middle
 * @property {Box[]} signs
 * @property {Box | null} lastTrick
 * @property {number} text
 * @property {number} small the width of a card that lies before a seat
 */

/** @typedef {{zoom: number, text: number, top: boolean, sides: boolean, low: number, corner: boolean}} Manner */

const GAP = 4;
const NAME = 7.15; // the room for one of 14 letters, in the text's sizes
const FINGER = 50; // the middle is also where cards are chosen
const IDEAL = { trick: 1, pile: 0.88, words: 0.85 }; // beyond this, larger cards gain nothing
const LEAST = { text: 16, card: 28 };
export const BETWEEN = 6; // the cards of a trick
export const WORDS = { across: 3.2, down: 1.6 }; // their room, in the middle's cards

/**
 * @param {Box} area
 * @param {Wishes} wishes
 * @returns {Seating}
 */
export function seating(area, wishes) {
  const roomy = between(1, Math.min(area.width / 340, area.height / 340), 1.5);
  const sizes = [
    [roomy, wishes.text],
    [(roomy + 1) / 2, (wishes.text + LEAST.text) / 2],
    [1, LEAST.text],
    [0.84, LEAST.text],
    [0.7, LEAST.text],
    // Only in a window smaller than any phone's whole screen.
    [0.7, 13],
    [0.58, 11],
  ];
  const ideal =
    between(56, Math.min(area.width / 4.7, area.height / 4.4), 104) * IDEAL[wishes.middle];
  const centre = centreOf(area);
  /** @type {{worth: number, found: Seating}[]} */
  const tried = [];
  for (const [zoom, text] of sizes) {
    for (const manner of manners(zoom, text)) {
      const found = arranged(area, wishes, manner);
      const boxes = [...found.places.map(({ box }) => box), ...found.signs];
      if (found.lastTrick) boxes.push(found.lastTrick);
      const clashes = boxes.filter((box, n) => !isFree(box, area, boxes.slice(n + 1))).length;
      const lacks = wishes.signs - found.signs.length + +(wishes.lastTrick && !found.lastTrick);
      const cut = found.places.slice(1).filter(({ name }) => name.width < NAME * text - 1).length;
      const grace =
        (wishes.seats === 3 ? 3 : 1) * +manner.top +
        +manner.sides +
        3 * +!manner.corner +
        manner.low;
      const worth =
        (zoom < 1 ? 170 : 22) * (zoom - 1) +
        (text < LEAST.text ? 60 : 2) * (text - LEAST.text) +
        4 * grace -
        30 * (lacks + cut) -
        800 * clashes;
      if (tried.length && tried[0].worth >= worth + 100) continue;
      const middle = middleOf(area, boxes, ideal, (width) => shapeOf(wishes, found, width));
      const aside = Math.abs(middle.x - centre.x) / area.width;
      const cramped = middle.width < LEAST.card ? 400 : 2 * Math.max(0, FINGER - middle.width);
      const gain = (100 * middle.width) / ideal - 80 * aside - cramped;
      tried.push({ worth: worth + gain, found: { ...found, middle } });
      tried.sort((a, b) => b.worth - a.worth);
    }
  }
  return tried[0].found;
}

/**
 * Where each place's card lies in a trick, from its middle.
 * @param {Place[]} places
 * @param {number} width
 */
export function trickPoints(places, width) {
  const [across, down] = [width + BETWEEN, (width * HEIGHT + BETWEEN) / 2];
  const tops = places.filter(({ side }) => side === "top");
  const beside = tops.length > 1 ? down : 0;
  return places.map((place) => {
    const along = tops.indexOf(place) - (tops.length - 1) / 2;
    const points = { bottom: [0, down], left: [-across, beside], right: [across, beside] };
    return place.side === "top" ? [along * across, -down] : points[place.side];
  });
}

/** @type {(least: number, value: number, most: number) => number} */
export const between = (least, value, most) => Math.max(least, Math.min(value, most));

/**
 * `top` and `sides` have their names under their faces, and else beside them.
 * @param {number} zoom
 * @param {number} text
 * @returns {Manner[]}
 */
function manners(zoom, text) {
  const either = [true, false];
  return either.flatMap((top) =>
    either.flatMap((sides) =>
      [1, 0.5, 0].flatMap((low) =>
        either.map((centred) => ({ zoom, text, top, sides, low, corner: !centred })),
      ),
    ),
  );
}

/**
 * @param {Box} area
 * @param {Wishes} wishes
 * @param {Manner} manner
 * @returns {Omit<Seating, "middle">}
 */
function arranged(area, wishes, { zoom, text, top, sides, low, corner }) {
  const [face, line] = [48 * zoom, 1.375 * text];
  const small = (wishes.before === "rows" ? 29 : 23) * zoom;
  const row = { rows: small * (HEIGHT + 0.24), taken: small * HEIGHT + 3, nothing: 0 }[
    wishes.before
  ];
  const [right, bottom] = [area.left + area.width, area.top + area.height];
  const spoils = (2.4 + 1.1 * wishes.prizes) * small + 2.4 * text;
  const least = wishes.prizes ? spoils : 0;
  const stacked = {
    width: Math.max(NAME * text, 3.3 * small, least),
    height: face + line + row + 2,
  };
  const named = 1.24 * face + NAME * text;
  const wide = {
    width: Math.max(Math.min(named, area.width / 2 - 1), 1.5 * face + Math.max(3.4 * small, least)),
    height: Math.max(1.1 * face, line + row),
  };

  /** @type {(side: Side, box: Box, align: Place["align"]) => Place} */
  function place(side, box, align) {
    if (align === "center") {
      const name = { ...box, top: box.top + face + 1, height: line };
      const before = { ...box, top: name.top + line + 1, height: row };
      const spot = { x: box.left + box.width / 2, y: box.top + face / 2, width: face };
      return { side, align, box, face: spot, name, before };
    }
    /** @type {(indent: number, top: number, height: number) => Box} */
    const beside = (indent, top, height) => {
      const left = box.left + (align === "start" ? indent : 0);
      return { left, top, width: box.width - indent, height };
    };
    const x = align === "start" ? box.left + 0.7 * face : box.left + box.width - 0.7 * face;
    const top = box.top + (box.height - line - row) / 2;
    const name = beside(1.24 * face, top, line);
    const before = beside((side === "bottom" ? 1.24 : 1.5) * face, top + line, row);
    const spot = { x, y: box.top + box.height / 2 - 0.05 * face, width: face };
    return { side, align, box, face: spot, name, before };
  }

  const hasSides = wishes.seats > 3;
  const count = wishes.seats - (hasSides ? 3 : 1);
  const share = Math.min(area.width / count, 1.5 * wide.width);
  const tops = Array.from({ length: count }, (_, n) => {
    const [size, along] = [top ? stacked : wide, n - (count - 1) / 2];
    // Names take the room that there is.
    const width = Math.max(size.width, count > 1 && top ? Math.min(9 * text, share - GAP) : 0);
    const left = area.left + (area.width - width) / 2 + along * share;
    const align = top ? "center" : along > 0 ? "end" : "start";
    return place("top", { left, top: area.top, width, height: size.height }, align);
  });

  const sign = { top: area.top, width: 7.1 * text, height: line + 4 };
  const signs = [area.left, right - sign.width]
    .slice(0, wishes.signs)
    .map((left) => ({ ...sign, left }))
    .filter((box) => !tops.some((each) => meet(each.box, box)));

  const flanks = /** @type {const} */ (["left", "right"]).slice(0, 2 * +hasSides).map((side) => {
    const size = sides ? stacked : wide;
    const left = side === "left" ? area.left : right - size.width;
    const above = [...tops.map(({ box }) => box), ...signs]
      .filter((box) => meet(box, { ...area, left, width: size.width }))
      .map((box) => box.top + box.height + GAP);
    const highest = Math.max(area.top + face * 0.6, ...above);
    const level = Math.max(highest, area.top + (area.height - size.height) / 2);
    const align = sides ? "center" : side === "left" ? "start" : "end";
    return place(side, { ...size, left, top: highest + (level - highest) * low }, align);
  });

  const ownCards = { rows: 3.3 * small, taken: spoils, nothing: 3 * text };
  const ownWidth = wishes.isYou
    ? 1.24 * face + ownCards[wishes.before]
    : Math.max(named, wide.width);
  const ownLeft = area.left + (corner ? 0 : (area.width - ownWidth) / 2);
  const own = { left: ownLeft, top: bottom - wide.height, width: ownWidth, height: wide.height };
  const places = [
    place("bottom", own, "start"),
    ...flanks.slice(0, 1),
    ...tops,
    ...flanks.slice(1),
  ];

  const last = {
    width: Math.max(7.7 * text, (wishes.seats + 1.2) * (small + 2)),
    height: line + row,
  };
  const lastTrick = { ...last, left: right - last.width, top: bottom - last.height };
  const hasRoom = wishes.lastTrick && !places.some(({ box }) => meet(box, lastTrick));
  return { places, signs, lastTrick: hasRoom ? lastTrick : null, text, small };
}

/**
 * What the middle takes up, from its centre.
 * @param {Wishes} wishes
 * @param {{places: Place[], text: number}} seats
 * @param {number} card
 * @returns {Box[]}
 */
function shapeOf({ middle }, { places, text }, card) {
  /** @type {(x: number, y: number, width: number, height: number) => Box} */
  const around = (x, y, width, height) => {
    return { left: x - width / 2, top: y - height / 2, width, height };
  };
  if (middle === "words") return [around(0, 0, WORDS.across * card, WORDS.down * card + text)];
  if (middle === "trick")
    return trickPoints(places, card).map(([x, y]) => around(x, y, card + 8, card * HEIGHT + 8));
  // The stock's count is centred under it, and the pile's follows.
  const left = Math.max(1.65 * card, 1.14 * card + 2.7 * text);
  const right = Math.max(1.65 * card, 8.1 * text - 1.14 * card);
  return [
    around((right - left) / 2, 0.75 * text - 2, left + right, card * HEIGHT + 1.5 * text + 12),
  ];
}

/**
 * The largest cards that fit, in the middle of the room that is left for them.
 * @param {Box} area
 * @param {Box[]} taken
 * @param {number} ideal
 * @param {(card: number) => Box[]} shape
 * @returns {Spot}
 */
function middleOf(area, taken, ideal, shape) {
  const centre = centreOf(area);
  /** @param {number} width */
  function spotFor(width) {
    const boxes = shape(width);
    // A trick says whose each card is by where it lies, so only a pile may move aside.
    for (const aside of boxes.length > 1 ? [0] : [0, 0.1, 0.2, 0.24]) {
      const [x, levels] = [centre.x + aside * area.width, /** @type {number[]} */ ([])];
      for (let y = area.top; y < area.top + area.height; y += GAP) {
        /** @param {Box} box */
        const fits = (box) => isFree({ ...box, left: box.left + x, top: box.top + y }, area, taken);
        if (boxes.every(fits)) levels.push(y);
      }
      if (levels.length) return { x, y: levels[levels.length >> 1], width };
    }
    return null;
  }
  let [low, high, best] = [LEAST.card, ideal, spotFor(ideal)];
  if (best) return best;
  while (high - low > 2) {
    const found = spotFor((low + high) / 2);
    if (found) [best, low] = [found, found.width];
    else high = (low + high) / 2;
  }
  return best ?? { ...centre, width: LEAST.card - 1 };
}

/** @param {Box} box */
const centreOf = ({ left, top, width, height }) => ({ x: left + width / 2, y: top + height / 2 });

/** @type {(a: Box, b: Box) => boolean} */
const meet = (a, b) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** @type {(box: Box, area: Box, others: Box[]) => boolean} */
const isFree = (box, area, others) =>
  box.left > area.left - 1 &&
  box.top > area.top - 1 &&
  box.left + box.width < area.left + area.width + 1 &&
  box.top + box.height < area.top + area.height + 1 &&
  !others.some((other) => meet(box, other));
