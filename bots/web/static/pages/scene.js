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
const FAN = ["JC", "KD", "9S"];
const FAR_SIDE = 3;
const HOSTS = ["fox", "bear", "owl"].map((portrait) => ({ name: "", portrait, club: false }));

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
 * @param {(Sitter | null)[]} [seats] null for an empty chair; a sitter with no name is only a picture.
 *   With nobody there, the cards lie face down.
 */
export function scene(game, seats = HOSTS) {
  const emblem = GAMES.find(({ name }) => name === game)?.emblem ?? [];
  const others = FAN.filter((card) => !emblem.includes(card));
  const cards = [...others.slice(seats.length > FAR_SIDE ? -1 : 0), ...emblem];
  const fan = cards.map((card, at) =>
    h(
      "span",
      { key: card, style: `--at: ${at - (cards.length - 1) / 2}` },
      cardPicture(seats[0] && card),
    ),
  );
  const sitters = seats.map((seat, at) => {
    const name = seat ? seat.name : seats[0] && say("page-empty-chair");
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
    sitters[FAR_SIDE],
    h("div.scene-fan", { "aria-hidden": true }, fan),
    sitters[FAR_SIDE + 1] ?? h("span.scene-cup"),
    sitters.slice(FAR_SIDE + 2),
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

/** @param {string[]} portraits */
export function roundTable(portraits) {
  return h("span.round-table", { style: `--of: ${portraits.length}` }, portraits.map(likeness));
}

/** @param {ListedTable} entry */
export function tableLink({ code, title, your_turn, standing, company, seats }) {
  // Its lines were broken to fit a chat.
  const parts = company.flatMap((line) => line.split(" · "));
  return h(
    `a.entry.${your_turn ? "waits" : ""}`,
    { href: `${ROOT}t/${code}`, key: code },
    roundTable(seats.map((seat) => seat.portrait)),
    h(
      "span.entry-words",
      {},
      h("b", {}, title),
      h("span.standing", {}, standing.join(" · ")),
      h(
        "span.small",
        {},
        parts.map((part) => h("span", {}, part, " ")),
      ),
    ),
    icon("next"),
  );
}

/**
 * @param {string} title
 * @param {HTMLElement[]} links
 */
export function entries(title, links) {
  return links.length > 0 && h("div.entries", {}, h("h2", {}, title), links);
}
