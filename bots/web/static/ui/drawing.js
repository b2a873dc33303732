// Drawings, as lists of layers. bots/pictures/deck.py reads the same notation:
//   [ink, path] fills; [ink, path, width, dashes?] strokes, and a lone point is then a dot;
//   [shape, x?, y?, scale?, ink?] places a shape, upside down if the scale is negative.
// A path after "|" (absolute M, L, Q and C only) gains its mirror image, and a shape after "~" an
// upside-down twin. The ink "own" is the one that the shape was placed with, or the text's colour.

import { svg } from "../base/dom.js";

/** @typedef {any[]} Layer */
/** @typedef {{inks: Record<string, string>, shapes: Record<string, Layer[]>}} Art */
/** @typedef {{ink: string, d: string, width: number, dashes?: number[]}} Mark */

const NUMBER = /-?[\d.]+/g;
const drawn = document.head.appendChild(svg("svg"));
const ids = new Set();

/**
 * Each drawing is built once, of as few paths as may be, so that a table full of them stays quick.
 * @param {Art} art
 * @param {string} name
 * @param {Record<string, string>} [parts] the shapes that its open names stand for
 */
export function drawing(art, name, parts = {}) {
  const id = ["art", name, ...Object.values(parts)].join("-");
  if (!ids.has(id)) {
    const paths = joined(marksOf(art, [name], parts)).map(({ ink, d, width, dashes }) => {
      const colour = art.inks[ink] ?? ink;
      const line = { stroke: colour, "stroke-width": width, "stroke-dasharray": dashes?.join(" ") };
      return svg("path", { d, ...(width ? line : { fill: colour }) });
    });
    const pen = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
    drawn.append(svg("g", { id, ...pen }, paths));
    ids.add(id);
  }
  return svg("use", { href: `#${id}` });
}

/**
 * @param {Art} art
 * @param {Layer} layer
 * @param {Record<string, string>} parts
 * @returns {Mark[]}
 */
function marksOf(art, [name, ...rest], parts) {
  const plain = name.replace("~", "");
  const shape = art.shapes[parts[plain] ?? plain];
  if (!shape) {
    const [path, width = 0, dashes] = rest;
    const whole = path[0] === "|" ? path.slice(1) + mirrored(path.slice(1)) : path;
    const d = whole.replace(/M[-\d. ]+(?=M|$)/g, "$&h.1");
    return [{ ink: name, d, width, dashes: dashes?.split(" ").map(Number) }];
  }
  const [x = 0, y = 0, scale = 1, own = "own"] = rest;
  const marks = shape.flatMap((layer) => marksOf(art, layer, parts));
  return marks.map(({ ink, d, width, dashes }) => ({
    ink: ink === "own" ? own : ink,
    d: moved(plain === name ? d : d + moved(d, 0, 0, -1), x, y, scale),
    width: width * Math.abs(scale),
    dashes: dashes?.map((length) => length * Math.abs(scale)),
  }));
}

/**
 * Neighbours made with the same pen become one.
 * @param {Mark[]} marks
 */
function joined(marks) {
  const pen = (/** @type {Mark} */ mark) => [mark.ink, mark.width, mark.dashes].join();
  return marks.reduce((kept, mark) => {
    const last = kept.at(-1);
    if (last && pen(last) === pen(mark)) last.d += mark.d;
    else kept.push(mark);
    return kept;
  }, /** @type {Mark[]} */ ([]));
}

/** @type {(path: string, x: number, y: number, scale: number) => string} */
function moved(path, x, y, scale) {
  if (!x && !y && scale === 1) return path;
  return path.replace(/([a-z])([^a-z]*)/gi, (_, step, text) => {
    const shift = step > "Z" ? [0, 0] : step === "V" ? [y] : [x, y];
    const numbers = [...(text.match(NUMBER) ?? [])];
    return (
      step + numbers.map((n, i) => Math.round((n * scale + shift[i % 2]) * 100) / 100).join(" ")
    );
  });
}

/**
 * It runs backwards, so that two halves meet without a seam.
 * @param {string} path
 */
function mirrored(path) {
  const numbers = (path.match(NUMBER) ?? []).map(Number);
  const point = () => numbers.splice(-2).map((number, isY) => (isY ? number : -number));
  const steps = ["M", ...(path.slice(1).match(/[A-Z]/g) ?? []).reverse()];
  const points = (step = "") => Array.from({ length: "QC".indexOf(step) + 2 }, point);
  return steps.map((step) => step + points(step).flat().join(" ")).join("");
}
