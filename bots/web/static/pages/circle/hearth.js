// The top of a circle's page: its people round a table under the lamp, and paper below them.

import { h } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { GAMES } from "../../club/games.js";
import { cardPicture } from "../../ui/cards.js";
import { likeness } from "../scene.js";

/** @import { Child } from "../../base/dom.js" */
/** @import { Fellow } from "../../club/wire.js" */

/** @typedef {Fellow & {coming?: string}} Guest */

const [FEWEST_CHAIRS, MOST_CHAIRS] = [4, 12];
const MOST_NAMED = 10;

/**
 * @param {(string | false)[]} greeting a headline, and lines under it
 * @param {string} game
 * @param {Guest[]} guests
 * @param {(Child | Child[])[]} paper
 */
export function hearth([headline, ...about], game, guests, ...paper) {
  const words = [h("h2", {}, headline), ...about.map((line) => line && h("p", {}, line))];
  return h(
    "div.hearth",
    {},
    h("div.lamplit", {}, h("div.greeting", {}, words), oval(game, guests)),
    h("section", {}, ...paper),
  );
}

/**
 * Each keeps their colour from week to week.
 * @param {Fellow} fellow
 */
export const faceOf = ({ id, portrait }) => likeness(portrait, id);

/**
 * @param {string} title
 * @param {Fellow[]} people
 */
export function roll(title, people) {
  /** @param {Fellow[]} some */
  const list = (some) =>
    h(
      "ul.roll",
      {},
      some.map((each) => h("li", { key: each.id }, faceOf(each), h("bdi", {}, each.name))),
    );
  const rest = people.length > MOST_NAMED + 1 ? people.slice(MOST_NAMED) : [];
  return (
    people.length > 0 &&
    h(
      "div.stack",
      { key: title },
      h("h3", {}, title, " ", h("span.small", {}, `${people.length}`)),
      list(people.slice(0, people.length - rest.length)),
      rest.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, say("page-and-more", { count: rest.length })),
          list(rest),
        ),
    )
  );
}

/**
 * Only a picture: the paper names them.
 * @param {string} game
 * @param {Guest[]} guests
 */
function oval(game, guests) {
  const seated = guests.slice(0, guests.length > MOST_CHAIRS ? MOST_CHAIRS - 1 : MOST_CHAIRS);
  const [rest, count] = [guests.length - seated.length, Math.min(guests.length, MOST_CHAIRS)];
  const chairs = Math.max(FEWEST_CHAIRS, count);
  const places = Array.from({ length: chairs }, (_, at) => {
    const [guest, [x, y]] = [seated[at], placeOf(at, chairs)];
    const style = `left: ${50 + 50 * x}%; top: ${50 + 50 * y}%`;
    const vacant = h("span.likeness.vacant", {}, rest > 0 && `+${rest}`);
    const props = { style, key: guest?.id ?? -1 - at };
    return h(`div.oval-seat.${guest?.coming ?? ""}`, props, guest ? faceOf(guest) : vacant);
  });
  const emblem = GAMES.find(({ name }) => name === game)?.emblem ?? [];
  const fan = [null, ...emblem].map((card, at) =>
    h("span", { key: card, style: `--at: ${at - emblem.length / 2}` }, cardPicture(card)),
  );
  const look = chairs > 8 ? "crowded" : "";
  return h(`div.oval.${look}`, { "aria-hidden": true }, h("div.oval-fan", {}, fan), places);
}

/**
 * On the unit circle, which the table stretches. The sine evens out the gaps that this would leave.
 * @param {number} at
 * @param {number} chairs
 */
function placeOf(at, chairs) {
  const even = (2 * Math.PI * (at - (chairs % 2 ? 0 : 0.5))) / chairs;
  const angle = even - 0.16 * Math.sin(2 * even);
  return [Math.sin(angle), -Math.cos(angle)];
}
