// Drawings, as lists of layers. bots/pictures/deck.py reads the same notation:
//   [ink, path] fills; [ink, path, width, dashes?] strokes, and a lone point is then a dot;
//   [shape, x?, y?, scale?, ink?] places a shape, upside down if the scale is negative.
// A path after "|" (absolute M, L, Q and C only) gains its mirror image. The ink "own" is inherited.

import { svg } from "../base/dom.js";

/** @typedef {(string | number)[]} Layer */
/** @typedef {{inks: Record<string, string>, shapes: Record<string, Layer[]>}} Art */

const drawn = document.head.appendChild(svg("svg"));
const ids = new Set();

/**
 * Each drawing is built once and then referred to, so that showing it again is cheap.
 * @param {Art} art
 * @param {string} name
 * @param {Record<string, string>} [parts] the shapes that its open names stand for
 */
export function drawing(art, name, parts = {}) {
  const id = ["art", name, ...Object.values(parts)].join("-");
  if (!ids.has(id)) {
    const props = { id, "stroke-linecap": "round", "stroke-linejoin": "round" };
    drawn.append(svg("g", props, build(art, [name], parts)));
    ids.add(id);
  }
  return svg("use", { href: `#${id}` });
}

/**
 * @param {Art} art
 * @param {Layer} layer
 * @param {Record<string, string>} parts
 * @returns {SVGElement[]}
 */
function build(art, [name, ...rest], parts) {
  const shape = art.shapes[parts[name] ?? name];
  if (shape) {
    const [x = 0, y = 0, scale = 1, ink] = rest;
    const layers = shape.flatMap((layer) => build(art, layer, parts));
    const transform = `translate(${x} ${y}) scale(${scale})`;
    return rest.length ? [svg("g", { transform, color: art.inks[ink] }, layers)] : layers;
  }
  const [path, width, dashes] = rest;
  const d = `${path}`
    .replace(/^\|(.*)/, (_, half) => half + mirrored(half))
    .replace(/M[-\d. ]+(?=M|$)/g, "$&h.01");
  const ink = art.inks[name] ?? name;
  const line = { fill: "none", stroke: ink, "stroke-width": width, "stroke-dasharray": dashes };
  return [svg("path", { d, ...(width ? line : { fill: ink }) })];
}

/**
 * It runs backwards, so that two halves meet without a seam.
 * @param {string} path
 */
function mirrored(path) {
  const numbers = (path.match(/-?[\d.]+/g) ?? []).map(Number);
  const point = () => numbers.splice(-2).map((number, isY) => (isY ? number : -number));
  const steps = ["M", ...(path.slice(1).match(/[A-Z]/g) ?? []).reverse()];
  const points = (step = "") => Array.from({ length: "QC".indexOf(step) + 2 }, point);
  return steps.map((step) => step + points(step).flat().join(" ")).join("");
}
