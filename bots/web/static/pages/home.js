// Home: your tables, and the ways to a new one.

import { h, patch } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { language, say, speak } from "../base/words.js";
import { api, becomeGuest, ownName, token } from "../club/api.js";
import { GAMES } from "../club/games.js";
import { go, goToTable, reopen } from "../club/routes.js";
import { signInKey } from "../signin/keys.js";
import { cardPicture } from "../ui/cards.js";
import { openSheet } from "../ui/sheet.js";
import {
  button,
  field,
  form,
  lines,
  link,
  nameField,
  once,
  setTitle,
  tableLink,
} from "../ui/widgets.js";

/** @import { ListedTable, Tables } from "../club/wire.js" */

// A whole lobby may be pasted, and still fits an address.
const LONGEST_INVITE = 800;

const REFRESH_MS = 10_000;

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 */
export async function homePage(root, signal) {
  /** @type {Tables} */
  let mine = token() ? await api("tables") : { tables: [], invitations: [] };
  if (signal.aborted) return;

  function draw() {
    const waiting = [...mine.tables.filter((entry) => entry.your_turn), ...mine.invitations];
    const others = mine.tables.filter((entry) => !entry.your_turn);
    setTitle(mine.tables.some((entry) => entry.your_turn) ? `● ${say("your-turn")}` : "");
    patch(
      root,
      h(
        "header.home",
        {},
        h("h1", {}, say("page-title")),
        token() ? you() : signInKey("page-sign-in"),
      ),
      h(
        "main.column",
        {},
        !token() && h("p.lead", {}, say("page-welcome")),
        mine.restored && lines([say("page-restored")], "side"),
        mine.announcement && lines([say("announcement"), ...mine.announcement.split("\n")], "side"),
        list(say("page-waiting-for-you"), waiting),
        newGame(draw),
        list(say("my-tables"), others),
        footer(),
      ),
    );
  }

  async function refresh() {
    if (!token() || document.hidden) return;
    mine = await api("tables").catch(() => mine); // the next one may get through
    if (!signal.aborted) draw();
  }

  draw();
  const timer = setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}

function you() {
  const key = link("you", ownName() || say("you"), "key");
  key.setAttribute("aria-label", `${key.textContent}: ${say("page-you")}`);
  return key;
}

/**
 * @param {string} title
 * @param {ListedTable[]} entries
 */
function list(title, entries) {
  return entries.length > 0 && h("div.entries", {}, h("h2", {}, title), entries.map(tableLink));
}

/** @param {() => void} draw */
function newGame(draw) {
  const game = recall("game") || GAMES[0].name;
  const games = GAMES.map(({ name, emblem }) => {
    const onclick = () => {
      remember("game", name);
      draw();
    };
    return h(
      "button.game",
      { type: "button", "aria-pressed": name === game, onclick },
      h("span.pair", {}, ...emblem.map((card) => cardPicture(card))),
      h("b", {}, say(name)),
      h("span", {}, say(`${name}-tagline`)),
    );
  });
  return form(
    "panel",
    (fields, _, pressed) =>
      once(async () => {
        await becomeGuest(`${fields.get("name")}`);
        if (pressed === "find") findTable(game);
        else goToTable(await api("tables", { game, start: pressed !== "friends" }));
      }),
    !token() && nameField(),
    h("div.games", { role: "group", "aria-label": say("page-game") }, games),
    h("button.key.primary", { value: "now" }, say("page-play-now")),
    h("p.small.centred", {}, say("page-play-now-about")),
    h(
      "div.keys",
      {},
      h("button.key", { value: "friends" }, say("page-new-table")),
      h("button.key", { value: "find" }, say("find")),
    ),
  );
}

/** @param {string} game */
function findTable(game) {
  const keys = ["live", "days"].map((pace) =>
    button(say(`pace-${pace}`), () =>
      once(async () => goToTable(await api("find", { game, pace }))),
    ),
  );
  openSheet(`${say("find")}: ${say(game)}`, () => [
    h("p", {}, say("page-find-about")),
    h("div.keys", {}, keys),
  ]);
}

function enterCode() {
  const props = { name: "code", required: true, maxlength: LONGEST_INVITE, autocomplete: "off" };
  openSheet(say("page-have-code"), () => [
    form(
      "stack",
      (fields) => {
        // The server finds the code in it. Slashes and dots would change the address.
        const text = `${fields.get("code")}`.replace(/[/.%\s]+/g, " ").trim();
        go(`t/${encodeURIComponent(text) || "-"}`);
      },
      field(say("page-code"), props),
      h("button.key.primary", {}, say("page-to-table")),
    ),
  ]);
}

/** @param {string} wanted */
export function changeLanguage(wanted) {
  return once(async () => {
    if (token()) await api("me", { language: wanted });
    await speak(wanted);
    reopen();
  });
}

function footer() {
  const other = language() === "ru" ? "en" : "ru";
  return h(
    "nav.keys.quiet",
    {},
    link("rules", say("rules"), "key"),
    button(say("page-have-code"), enterCode),
    button(say(`page-language-${other}`), () => changeLanguage(other), "", { lang: other }),
  );
}
