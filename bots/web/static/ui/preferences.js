// What this browser alone is set to.

import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { canVibrate } from "../club/app.js";
import { choiceOf, toggle } from "./widgets.js";

const SPEEDS = ["slow", "usual", "fast"];
const html = document.documentElement;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** In milliseconds, as tokens.css has them for the chosen speed. */
export const timing = { flight: 0, look: 0 };

export const isStill = () => stillness.matches;

const speed = () => recall("speed") || "usual";

/** @param {() => void} changed */
export function preferenceKeys(changed) {
  /** @type {(name: string, value: string) => void} */
  const set = (name, value) => {
    remember(name, value);
    applyPreferences();
    changed();
  };
  /** @type {(label: string, name: string, isUsuallyOn: boolean) => HTMLElement} */
  const key = (label, name, isUsuallyOn) =>
    toggle(label, !recall(name) === isUsuallyOn, () => set(name, recall(name) ? "" : "yes"));
  return [
    choiceOf(
      say("page-speed"),
      SPEEDS.map((name) => [name, say(`page-speed-${name}`)]),
      speed(),
      (name) => set("speed", name),
    ),
    key(say("page-sound"), "silent", true),
    key(say("page-card-sounds"), "quiet-cards", true),
    canVibrate() && key(say("page-vibration"), "no-vibration", true),
    key(say("page-four-colours"), "four-colours", false),
  ];
}

export function applyPreferences() {
  html.classList.toggle("four-colours", !!recall("four-colours"));
  for (const name of SPEEDS) html.classList.toggle(`speed-${name}`, name === speed());
  const style = getComputedStyle(html);
  timing.flight = parseFloat(style.getPropertyValue("--flight"));
  timing.look = parseFloat(style.getPropertyValue("--look"));
}
