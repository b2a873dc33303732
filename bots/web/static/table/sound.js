// The table's sounds, made on the spot from noise and a few tones, and its one vibration.

import { afterTheFrame } from "../base/dom.js";
import { recall } from "../base/stored.js";
import { app, vibrate } from "../club/app.js";

/**
 * A tone, or with a second frequency a rustle that slides to it.
 * @typedef {[after: number, lasts: number, loudness: number, hertz: number, until?: number]} Note
 */

/** @type {(count: number, note: (n: number) => Note) => Note[]} */
const several = (count, note) => Array.from({ length: count }, (_, n) => note(n));

/** @type {Note[]} */
const CARD = [
  [0, 0.07, 0.16, 2600, 1300],
  [0.02, 0.07, 0.05, 150],
];
/** @type {Note[]} */
const SWEEP = [[0, 0.3, 0.11, 900, 2800]];
const CRACK = several(3, (n) => [0.03 + n * 0.05, 0.4, 0.025, [1760, 1480, 1175][n]]);
const KNELL = several(3, (n) => [n * 0.13, 0.7, 0.06, [294, 233, 196][n]]);
/** @type {Record<string, Note[]>} by a shift's moment or kind */
const SOUNDS = {
  turn: several(2, (n) => [n * 0.11, 0.35, 0.07, [660, 880][n]]),
  deal: several(9, (n) => [n * 0.055, 0.05, 0.1, 3000 + (n % 3) * 400, 1800]),
  card: CARD,
  taken: SWEEP,
  passed: SWEEP,
  broken: [...CARD, ...CRACK],
  queen: [...CARD, ...KNELL],
  "queen-breaks": [...CARD, ...CRACK, ...KNELL],
  jack: [...SWEEP, ...several(3, (n) => [0.12 + n * 0.07, 0.5, 0.035, [1047, 1319, 1568][n]])],
  moon: several(5, (n) => [n * 0.12, 0.9, 0.045, [392, 494, 587, 784, 988][n]]),
  burnt: [
    [0, 0.65, 0.25, 250, 1400],
    ...several(4, (n) => [0.1 + n * 0.11, 0.02, 0.08, 4200, 3600]),
  ],
};
const LATE_MS = 1000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;

/** @param {string} name one that is not known is a card's */
export function sound(name) {
  // The cards are not heard from another tab: there a sound means that you are needed.
  const isOff =
    name === "turn" ? recall("silent") : recall("quiet-cards") || document.hidden || app.isHidden;
  if (!isOff) afterTheFrame(() => play(SOUNDS[name] ?? CARD));
}

export function tick() {
  if (!recall("no-vibration")) afterTheFrame(vibrate);
}

/** @param {Note[]} notes */
async function play(notes) {
  // A browser lets a page sound only once it has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const [context, due] = [(audio ??= new AudioContext()), performance.now()];
  await context.resume().catch(() => {}); // there may be nothing to sound it on
  if (performance.now() - due > LATE_MS) return;
  for (const [after, lasts, loudness, frequency, until] of notes) {
    const [start, level] = [context.currentTime + after, new GainNode(context)];
    level.gain.setValueAtTime(0.0001, start);
    level.gain.exponentialRampToValueAtTime(loudness, start + (until ? lasts / 4 : 0.015));
    level.gain.exponentialRampToValueAtTime(0.0001, start + lasts);
    const source = until
      ? new AudioBufferSourceNode(context, { buffer: (noise ??= hiss(context)) })
      : new OscillatorNode(context, { frequency });
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency });
    band.frequency.setValueAtTime(frequency, start);
    band.frequency.exponentialRampToValueAtTime(until ?? frequency, start + lasts);
    source.connect(band).connect(level).connect(context.destination);
    source.start(start);
    source.stop(start + lasts);
  }
}

/** @param {AudioContext} context */
function hiss(context) {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return buffer;
}

// Safari lets sound begin only within a touch.
addEventListener("touchend", () => audio?.state === "running" || audio?.resume().catch(() => {}));
