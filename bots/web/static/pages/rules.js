// Each game's rules, and how the club works: pictures first, then the words.

import { h, patch } from "../base/dom.js";
import { recall } from "../base/stored.js";
import { say } from "../base/words.js";
import { api, token } from "../club/api.js";
import { GAMES } from "../club/games.js";
import { go } from "../club/routes.js";
import { choiceOf, header, headerUnder, link, setTitle } from "../ui/widgets.js";
import { example } from "./example.js";
import { languageKey } from "./home.js";
import { lessonKey } from "./lessons.js";
import { pictured } from "./pictured.js";

/** @import { Rules } from "../club/wire.js" */

const CLUB = "club";
const MARKER = /^(\d\.|•) /;

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} [named] a game, or the club
 * @param {string} [code] of a table, whose own rules are wanted instead
 */
export async function rulesPage(root, signal, named, code) {
  const asked = named || recall("game") || GAMES[0].name;
  /** @type {Rules} */
  const { table, pictures, pages } = await api(code ? `tables/${code}/rules` : `rules/${asked}`);
  if (signal.aborted) return;
  const subject = table?.game ?? asked;
  const whose = table?.title ?? (subject === CLUB ? "" : say("page-rules-standard"));
  /** @param {string} to */
  const turnTo = (to) => to === subject || go(`rules/${to}`, true);
  /** @type {[string, string][]} */
  const subjects = GAMES.map(({ name }) => [name, say(name)]);
  subjects.push([CLUB, say("page-rules-club")]);
  const [first, ...rest] = pictures.map(pictured);
  const examples = pages.flatMap((page) => (page.example ? example(page.title, page.example) : []));
  const isTaught = GAMES.some((game) => game.name === subject && game.has_lesson);
  const lesson = isTaught && h("div.keys.rules-lesson", {}, lessonKey(subject, say("lesson-take")));
  const words = pages
    .filter((page) => !page.example)
    .map(({ title, text }) => h("section.prose", {}, h("h2", {}, title), blocks(text)));
  setTitle(subject === CLUB ? say("page-rules-club-title") : `${say("rules")}: ${say(subject)}`);
  const language = languageKey("in-header");
  patch(
    root,
    code
      ? headerUnder(`t/${code}`, say("page-review-back"), say("rules"), whose, language)
      : header(say("rules"), whose, language),
    h(
      "main.column.rules",
      {},
      // A tab would lead away from a table's rules, and back to the standard ones.
      !table && choiceOf(say("page-rules-subject"), subjects, subject, turnTo),
      !!table?.differences && h("p.note", {}, table.differences),
      h("div.rules-pictures", {}, first, examples, lesson, rest),
      h("div.rules-words", {}, words),
      table && h("div.keys.quiet", {}, link(`rules/${CLUB}`, say("page-rules-club-title"), "key")),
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
    if (after === undefined) return [before];
    const settings = token() && link("you/settings", say("settings"));
    return [before, settings || say("page-rules-no-settings"), after];
  };
  return text.split("\n\n").flatMap((block) => {
    const rows = block.split("\n");
    if (!MARKER.test(block)) return rows.map((row) => h("p", {}, linked(row)));
    return [h(block[0] === "•" ? "ul" : "ol", {}, ...rows.map((row) => h("li", {}, linked(row))))];
  });
}
