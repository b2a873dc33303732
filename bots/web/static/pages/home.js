// Home: what needs you, your circles and tables, and the ways to a new one.

import { h, patch } from "../base/dom.js";
import { recall, remember } from "../base/stored.js";
import { language, say, speak } from "../base/words.js";
import { api, becomeGuest, ownName, Refusal, ROOT, token } from "../club/api.js";
import { setBadge } from "../club/badge.js";
import { GAMES } from "../club/games.js";
import { go, goToTable, reopen } from "../club/routes.js";
import { signInKey } from "../signin/keys.js";
import { holidayKey } from "../table/holiday.js";
import { cardPicture } from "../ui/cards.js";
import { installOffer } from "../ui/install-offer.js";
import { openSheet } from "../ui/sheet.js";
import { button, field, form, lines, link, nameField, once, setTitle } from "../ui/widgets.js";
import { circleLink, foundKey, foundOffer, needsYou } from "./circles.js";
import { keepFresh } from "./fresh.js";
import { lessonKey } from "./lessons.js";
import { adjustSheet, likingInWords, playNow } from "./play-now.js";
import { doorway, entries, likeness, scene, tableLink } from "./scene.js";
import { forToday } from "./today.js";

/** @import { Circles, Tables, Today } from "../club/wire.js" */

// A whole lobby may be pasted, and still fits an address.
const LONGEST_INVITE = 800;

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 */
export async function homePage(root, signal) {
  let mine = token() ? await ownLists() : null;
  let takesGuests = true;

  function draw() {
    if (signal.aborted) return;
    const { invitations = [], circles = [], may_open: mayOpen = takesGuests } = mine ?? {};
    const tables = mine ? [...mine.tables, ...mine.watching] : [];
    const game = (GAMES.find(({ name }) => name === recall("game")) ?? GAMES[0]).name;
    const news = [
      mine?.restored && lines([say("page-restored")], "side"),
      mine?.holiday &&
        h("div.side.stack", {}, mine.holiday, holidayKey(say("page-holiday-adjust"), reopen)),
      mine?.announcement && lines([say("announcement"), ...mine.announcement.split("\n")], "side"),
    ];
    const ways = mayOpen ? newGame(game, mine, draw) : byInvitation();
    const today = mayOpen && forToday(mine);
    const offer = mine && installOffer("home", draw);
    const founding = mayOpen && !circles.length && foundOffer();
    setTitle(tables.some((entry) => entry.your_turn) ? `● ${say("your-turn")}` : "");
    const top = h("header.home", {}, h("h1", {}, say("page-title")), you(mine));
    if (!tables.length && !invitations.length && !circles.length) {
      const [headline, about] = mayOpen
        ? ["page-pull-up", "page-welcome"]
        : ["page-by-invitation", "page-by-invitation-about"];
      const table = scene(game);
      return patch(
        root,
        top,
        doorway(
          [say(headline), say(about)],
          table,
          ...news,
          offer,
          ways,
          today,
          founding,
          footer(mayOpen),
        ),
      );
    }
    const waiting = [
      ...tables.filter((entry) => entry.your_turn).map(tableLink),
      ...circles.filter(needsYou).map(circleLink),
      ...invitations.map(tableLink),
    ];
    const calm = circles.filter((circle) => !needsYou(circle)).map(circleLink);
    const others = tables.filter((entry) => !entry.your_turn);
    const ended = others.filter((entry) => entry.phase === "afterword");
    const going = others.filter((entry) => !ended.includes(entry));
    const lists = [
      entries(say("page-waiting-for-you"), waiting),
      entries(say("page-my-circles"), calm),
      entries(say("my-tables"), going.map(tableLink)),
      offer,
    ];
    patch(
      root,
      top,
      h(
        "main.column.desk",
        {},
        [...news, ...lists].some(Boolean) && h("div.desk-tables", {}, news, lists),
        h(
          "div.desk-play",
          {},
          h("div.lamplit", {}, scene(game)),
          ways,
          founding || (mayOpen && h("div.keys.quiet", {}, foundKey())),
        ),
        today,
        entries(say("page-lately"), ended.map(tableLink)),
        footer(mayOpen),
      ),
    );
  }

  draw();
  keepFresh(signal, async () => {
    mine = await ownLists();
    draw();
  });
  // Not waited for: most clubs are open, and Play now would be refused in good words anyway.
  if (!mine) {
    api("ways").then(
      (ways) => (takesGuests = ways.takes_guests) || draw(),
      () => {},
    );
  }
}

/** @returns {Promise<Tables & Circles & Today>} */
async function ownLists() {
  const [tables, circles, today] = await Promise.all([
    api("tables"),
    api("circles"),
    api("me/today"),
  ]);
  setBadge(tables.waiting);
  return { ...tables, ...circles, ...today };
}

/** @param {Tables | null} mine */
function you(mine) {
  if (!token()) return signInKey("page-sign-in");
  const name = ownName() || say("you");
  const props = { href: `${ROOT}you`, "aria-label": `${name}: ${say("page-you")}` };
  return h("a.key.own-page", props, h("bdi", {}, name), mine && likeness(mine.portrait));
}

function byInvitation() {
  return h(
    "section",
    {},
    button(say("page-have-code"), enterCode, "primary"),
    signInKey("page-been-here"),
  );
}

/**
 * @param {string} game
 * @param {Today | null} mine
 * @param {() => void} draw
 */
function newGame(game, mine, draw) {
  const taught = mine?.new_to ?? GAMES.filter((each) => each.has_lesson).map(({ name }) => name);
  const tagline = say(`${game}-tagline`);
  const games = GAMES.map(({ name, emblem }) => {
    const onclick = () => {
      remember("game", name);
      draw();
    };
    return h(
      "button.key.game",
      { type: "button", "aria-pressed": name === game, onclick },
      h("span.emblem", {}, ...emblem.map((card) => cardPicture(card, true))),
      say(name),
    );
  });
  return form(
    "panel.new-game",
    (fields, _, pressed) =>
      once(async () => {
        await becomeGuest(`${fields.get("name")}`);
        if (["find", "adjust"].includes(pressed)) draw(); // without the field for a name
        if (pressed === "find") findTable(game);
        else if (pressed === "adjust") await adjustSheet(game, draw);
        else goToTable(await (pressed === "friends" ? api("tables", { game }) : playNow(game)));
      }),
    h("div.keys.games", { role: "group", "aria-label": say("page-game") }, games),
    taught.includes(game)
      ? h(
          "div.keys.quiet.adjust",
          {},
          h("p.small", {}, tagline),
          lessonKey(game, say("lesson-first-time")),
        )
      : h("p.small.centred", {}, tagline),
    !token() && nameField(),
    h("button.key.primary", { value: "now" }, say("page-play-now")),
    h(
      "div.keys.quiet.adjust",
      {},
      h("p.small", {}, likingInWords(game)),
      h("button.key", { value: "adjust" }, say("page-adjust")),
    ),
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
    await speak(wanted).catch(() => {
      throw new Refusal(say("page-unreachable"), 0);
    });
    reopen();
  });
}

export function languageKey(look = "") {
  const other = language() === "ru" ? "en" : "ru";
  return button(say(`page-language-${other}`), () => changeLanguage(other), look, { lang: other });
}

/** @param {boolean} withCode */
function footer(withCode) {
  return h(
    "nav.keys.quiet",
    {},
    link("rules", say("rules"), "key"),
    withCode && button(say("page-have-code"), enterCode),
    languageKey(),
  );
}
