// Each game's rules.

import { api } from "./api.js";
import { h, patch } from "./dom.js";
import { GAMES } from "./home.js";
import { go } from "./routes.js";
import { recall } from "./stored.js";
import { choiceOf, header, link, setTitle } from "./widgets.js";
import { say } from "./words.js";

const MARKER = /^(\d\.|•) /;

/**
 * @param {Element} root
 * @param {string} [named]
 */
export async function rulesPage(root, named) {
  const game = named || recall("game") || "hearts";
  /** @type {{pages: {title: string, text: string}[]}} */
  const { pages } = await api(`rules/${game}`);
  const games = Object.keys(GAMES).map(
    (name) => /** @type {[string, string]} */ ([name, say(name)]),
  );
  setTitle(`${say("rules")}: ${say(game)}`);
  patch(
    root,
    header(say("rules"), say(game)),
    h(
      "main.column",
      {},
      choiceOf(say("page-game"), games, game, (other) => go(`rules/${other}`, true)),
      pages.map(({ title, text }) => h("section.prose", {}, h("h2", {}, title), blocks(text))),
    ),
  );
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
