// What every page knows of circles: their codes and their times.

import { language } from "../base/words.js";

// Its letters may be typed as their Cyrillic twins.
const CODE = /(?:^| )([CС][2-9][\p{L}\d]{10})(?=$|%20| )/iu;

/**
 * A launch, a chat's link and a typed code do not say whether they mean a table or a circle.
 * @param {string} text part of an address
 */
export function circleCodeIn(text) {
  try {
    return CODE.exec(decodeURIComponent(text))?.[1];
  } catch {
    return undefined;
  }
}

/**
 * As in "Friday, 8 January".
 * @param {string} local a date or a time on someone's clocks, with no offset
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayOf(local, parts = { weekday: "long" }) {
  const day = new Date(`${local.slice(0, 10)}T00:00Z`);
  const locale = language() === "en" ? "en-GB" : language();
  const how = { day: "numeric", month: "long", timeZone: "UTC", ...parts };
  const text = day.toLocaleDateString(locale, /** @type {Intl.DateTimeFormatOptions} */ (how));
  return text[0].toUpperCase() + text.slice(1);
}

/** @param {string} local */
export const hourOf = (local) => local.slice(11, 16);

/** @param {string} local */
export const timeOf = (local) => `${dayOf(local)}, ${hourOf(local)}`;
