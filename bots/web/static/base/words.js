// The club's wording, which bots/web/words.py compiles from the Fluent files.

import { recall, remember } from "./stored.js";

/** @typedef {Record<string, string | number | boolean>} Values */
/** @typedef {{select: string, cases: Record<string, Part[]>, other: Part[]}} Selector */
/** @typedef {string | {value: string} | {message: string} | Selector} Part */

const html = document.documentElement;
/** @type {Record<string, Part[]>} */
let messages = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

export const language = () => html.lang;

/** @param {string} wanted */
export async function speak(wanted = recall("language")) {
  if (!wanted || wanted === html.lang) return;
  messages = await (await fetch(new URL(`../${wanted}.json`, import.meta.url))).json();
  html.lang = wanted;
  remember("language", wanted);
}

/**
 * @param {string} key
 * @param {Values} [values]
 * @returns {string}
 */
export function say(key, values = {}) {
  if (!messages[key]) throw new Error(`no wording for ${key}`);
  return format(messages[key], values);
}

/** @param {number} score written with a true minus */
export const figure = (score) => `${score}`.replace("-", "−");

/** @param {number} points that are added to a score */
export const signed = (points) => (points > 0 ? "+" : "") + figure(points);

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 120) return say("seconds", { count: Math.max(0, Math.ceil(seconds)) });
  if (seconds < 59.5 * 60) return say("minutes", { count: Math.round(seconds / 60) });
  if (seconds < 47 * 3600) return say("hours", { count: Math.round(seconds / 3600) });
  return say("days", { count: Math.round(seconds / 86400) });
}

/**
 * @param {Part[]} pattern
 * @param {Values} values
 * @returns {string}
 */
function format(pattern, values) {
  const texts = pattern.map((part) => {
    if (typeof part === "string") return part;
    if ("value" in part) return values[part.value];
    if ("message" in part) return say(part.message, values);
    const given = values[part.select];
    if (typeof given === "string") return format(part.cases[given] ?? part.other, values);
    const plural = new Intl.PluralRules(html.lang).select(+given);
    return format(part.cases[+given] ?? part.cases[plural] ?? part.other, values);
  });
  return texts.join("");
}
