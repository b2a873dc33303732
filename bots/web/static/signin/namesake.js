// Someone who comes under a name that is already at the table may be that person, in another browser.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { button } from "../ui/widgets.js";
import { signInKey } from "./keys.js";

/** @param {string} name */
const letters = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/ё/g, "е")
    .replace(/[\s\p{Cf}]/gu, "");

/** @type {(one: string, other: string) => boolean} */
export const isSameName = (one, other) => letters(one) === letters(other);

/**
 * @param {string} name
 * @param {{name: string, club: boolean}[]} seats
 * @param {() => unknown} proceed at once if nobody has that name, or else once they say it is not them
 */
export function unlessSeated(name, seats, proceed) {
  const namesake = seats.find((seat) => !seat.club && isSameName(seat.name, name));
  if (!namesake) return proceed();
  const goOn = () => {
    closeSheet();
    proceed();
  };
  openSheet(say("page-namesake", { name: namesake.name }), () => [
    h("p", {}, say("page-namesake-ask")),
    signInKey("page-namesake-me", "primary"),
    h("p.small", {}, say("page-namesake-guest")),
    button(say("page-namesake-other"), goOn),
  ]);
}
