// Each game's rules.

import { h, patch } from "../base/dom.js";
import { recall } from "../base/stored.js";
import { say } from "../base/words.js";
import { api } from "../club/api.js";
import { GAMES } from "../club/games.js";
import { go } from "../club/routes.js";
import { choiceOf, header, link, setTitle } from "../ui/widgets.js";
import { openCloth, stepKeys } from "./viewer.js";

/** @import { OpenPosition, Rules } from "../club/wire.js" */

const MARKER = /^(\d\.|•) /;

/**
 * @param {Element} root
 * @param {string} [named]
 */
export async function rulesPage(root, named) {
  const game = named || recall("game") || GAMES[0].name;
  /** @type {Rules} */
  const { pages } = await api(`rules/${game}`);
  const games = GAMES.map(({ name }) => /** @type {[string, string]} */ ([name, say(name)]));
  setTitle(`${say("rules")}: ${say(game)}`);
  patch(
    root,
    header(say("rules"), say(game)),
    h(
      "main.column",
      {},
      choiceOf(say("page-game"), games, game, (other) => go(`rules/${other}`, true)),
      pages.map(({ title, text, example }) =>
        h("section.prose", {}, h("h2", {}, title), blocks(text), example && stepThrough(example)),
      ),
    ),
  );
}

/** @param {OpenPosition[]} positions */
function stepThrough(positions) {
  const node = h("div.stack.example");
  /** @param {number} at */
  const turnTo = (at) =>
    patch(
      node,
      openCloth(positions[at]),
      h("p.comment", { role: "status" }, positions[at].told || say("page-review-example")),
      stepKeys(at, positions.length - 1, turnTo),
    );
  turnTo(0);
  return node;
}

/**
 * The chats' plain text, with its lists as lists and its command as a link.
 * @param {string} text
 */
function blocks(text) {
  /** @param {string} line */
  const linked = (line) => {
    const [before, after] = line.replace(MARKER, "").split("/settings");
    return after === undefined ? [before] : [before, link("you", say("settings")), after];
  };
  return text.split("\n\n").flatMap((block) => {
    const rows = block.split("\n");
    if (!MARKER.test(block)) return rows.map((row) => h("p", {}, linked(row)));
    return [h(block[0] === "•" ? "ul" : "ol", {}, ...rows.map((row) => h("li", {}, linked(row))))];
  });
}
