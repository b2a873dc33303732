// A table under the lamp, as it is seen from the door: on Home, at an invite, and small in a list.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { ROOT } from "../club/api.js";
import { GAMES } from "../club/games.js";
import { cardPicture } from "../ui/cards.js";
import { portrait } from "../ui/portraits.js";
import { icon } from "../ui/widgets.js";

/** @import { Child } from "../base/dom.js" */
/** @import { ListedTable, Sitter } from "../club/wire.js" */

// A game's emblem ends the fan.
const FAN = ["JC", "KD", "AS"];
const FAR_SIDE = 3;

/**
 * @param {string} name of the portrait
 * @param {number} [seat] which gives it its colour
 */
export function likeness(name, seat = 0) {
  const style = `--seat: var(--seat-${seat % 6}); --at: ${seat}`;
  return h("span.likeness", { style }, portrait(name));
}

/**
 * @param {string} game
 * @param {(Sitter | null)[]} seats null for an empty chair; a sitter with no name is only a picture
 */
export function scene(game, seats) {
  const emblem = GAMES.find(({ name }) => name === game)?.emblem ?? [];
  const cards = [...FAN.filter((card) => !emblem.includes(card)), ...emblem];
  const fan = cards.map((card, at) =>
    h("span", { key: card, style: `--at: ${at - (cards.length - 1) / 2}` }, cardPicture(card)),
  );
  const sitters = seats.map((seat, at) => {
    const name = seat ? seat.name : say("page-empty-chair");
    return h(
      `div.scene-seat.${at < FAR_SIDE ? "" : "near"}`,
      {},
      seat ? likeness(seat.portrait, at) : h("span.likeness.vacant"),
      name && h("p", {}, seat?.club && "🤖\u00a0", h("bdi", {}, name)),
    );
  });
  return h(
    `div.scene.${seats[0]?.name ? "named" : ""}`,
    {},
    h("div.scene-far", {}, sitters.slice(0, FAR_SIDE)),
    sitters[FAR_SIDE] ?? h("span.scene-cup"),
    h("div.scene-fan", { "aria-hidden": true }, fan),
    sitters.slice(FAR_SIDE + 1),
  );
}

/**
 * A whole page: a greeting, the table, and on paper what one may do.
 * @param {[string, ...string[]]} greeting a headline, and lines under it
 * @param {Child} table
 * @param {Child[]} paper
 */
export function doorway([headline, ...about], table, ...paper) {
  const words = [h("h2", {}, headline), ...about.map((line) => h("p", {}, line))];
  return h(
    "main.doorway",
    {},
    h("div.lamplit", {}, h("div.greeting", {}, words), table),
    h("div.column", {}, paper),
  );
}

/** @param {ListedTable} entry */
export function tableLink({ code, title, your_turn, standing, company, seats }) {
  const around = seats.map((seat, at) => likeness(seat.portrait, at));
  return h(
    `a.entry.${your_turn ? "waits" : ""}`,
    { href: `${ROOT}t/${code}`, key: code },
    h("span.round-table", { style: `--of: ${seats.length}` }, around),
    h(
      "span.entry-words",
      {},
      h("b", {}, title),
      h("span.standing", {}, standing.join(" · ")),
      company.map((line) => h("span.small", {}, line)),
    ),
    icon("next"),
  );
}
