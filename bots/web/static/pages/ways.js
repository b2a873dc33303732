// A deal that several people play: the way in to it, and afterwards their ways side by side.

import { h, patch } from "../base/dom.js";
import { say, signed } from "../base/words.js";
import { api, Refusal, token } from "../club/api.js";
import { goToTable } from "../club/routes.js";
import { signInKey } from "../signin/keys.js";
import { cardPicture, spoken } from "../ui/cards.js";
import { openSheet, redrawSheet } from "../ui/sheet.js";
import { button, header, lines, link, notice, once, setTitle } from "../ui/widgets.js";
import { keepFresh } from "./fresh.js";
import { onceNamed } from "./lessons.js";
import { likeness } from "./scene.js";
import { cardRow, openCloth, stepKeys } from "./viewer.js";

/** @import { Child } from "../base/dom.js" */
/** @import { DealPage, OpenPosition, PlayersWay, WayMove } from "../club/wire.js" */

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} [id] none for today's
 */
export async function waysPage(root, signal, id) {
  const path = id ? `deals/${id}` : "daily";
  const begin = async () => goToTable(await api(path, {}));

  /** @param {Pick<DealPage, "title" | "about" | "progress" | "notes">} deal */
  function wayIn({ title, about, progress, notes }) {
    const key = button(say(`deal-${progress}`), () => onceNamed(title, begin), "primary");
    const words = [h("h2", {}, title), h("p", {}, about), lines(notes, "small")];
    patch(root, header(say("page-title")), h("main.column", {}, notice(...words, key)));
  }

  /** @param {DealPage} deal */
  function draw(deal) {
    if (signal.aborted) return;
    setTitle(deal.title);
    if (deal.progress !== "played") return wayIn(deal);
    const [title, day] = deal.title.split(" · ");
    patch(
      root,
      header(title, day),
      h(
        "main.column.ways",
        {},
        h(
          "div.baize.way-hand",
          {},
          h("p", {}, say("page-ways-hand")),
          cardRow(deal.hand, { isSmall: true }),
        ),
        deal.ways.map((way) => shown(deal, way)),
        lines(deal.notes, "small"),
        deal.day_before &&
          h("div.keys", {}, link(`d/${deal.day_before}`, say("ways-yesterday"), "key")),
      ),
    );
  }

  /** @type {(why: string, ...keys: Child[]) => void} */
  const shut = (why, ...keys) =>
    patch(
      root,
      header(say("page-title")),
      h(
        "main.column",
        {},
        notice(h("p", {}, why), ...keys, link("daily", say("page-daily"), "key.primary")),
      ),
    );

  if (!token() && id) return shut(say("refused-play-it-first"), signInKey("page-been-here"));
  if (!token()) {
    const notes = [say("deal-before-playing")];
    return wayIn({ title: say("page-daily"), about: say("daily-about"), progress: "new", notes });
  }
  let first;
  try {
    first = await api(path);
  } catch (error) {
    if (!(id && error instanceof Refusal && [403, 404, 409].includes(error.status))) throw error;
    return shut(error.message);
  }
  draw(first);
  // At midnight a comparison that is being read stays the same day's.
  const same = first.progress === "played" ? `deals/${first.id}` : path;
  keepFresh(signal, async () => draw(await api(same)));
}

/**
 * @param {DealPage} deal
 * @param {PlayersWay} way
 */
function shown(deal, way) {
  const name = h("h2", {}, h("bdi", {}, way.name));
  return h(
    `section.players-way.${way.is_own ? "own" : ""}`,
    { key: way.person },
    h(
      "div.way-head",
      {},
      likeness(way.portrait),
      h("div.way-who", {}, name, h("p.small", {}, way.score)),
      way.chosen &&
        h("div.way-chosen", {}, h("p.small", {}, deal.chosen_heading), move(way.chosen)),
    ),
    h("div.way-plays", { role: "group", "aria-label": say("ways-plays") }, way.plays.map(move)),
    h(
      "div.way-story",
      {},
      h("p", {}, way.lines.join(" ")),
      button("›", () => once(() => replay(deal, way)), "sign", {
        "aria-label": say("page-ways-replay"),
      }),
    ),
  );
}

/** @param {WayMove} move */
function move({ cards, label, cost, is_shared: isShared, is_parting: isParting }) {
  const took = cost ? [say("page-ways-took", { count: cost })] : [];
  const name = [label, ...cards.map(spoken), ...took].filter(Boolean).join(", ");
  return h(
    `span.way-move.${isShared ? "shared" : ""}.${isParting ? "parting" : ""}`,
    { role: "img", "aria-label": name },
    h(
      "span.way-cards",
      {},
      cards.length ? cards.map((card) => cardPicture(card, true)) : cardPicture(null, true),
    ),
    !!cost && h(`b.${cost < 0 ? "gain" : ""}`, {}, cost < 0 ? signed(cost) : `${cost}`),
  );
}

/**
 * @param {DealPage} deal
 * @param {PlayersWay} way
 */
async function replay(deal, way) {
  /** @type {{seat: number, positions: OpenPosition[]}} */
  const { seat, positions } = await api(`deals/${deal.id}/ways/${way.person}`);
  let at = 0;
  /** @param {number} to */
  const turnTo = (to) => {
    at = to;
    redrawSheet();
  };
  openSheet(`${say("page-ways-replay")}: ${way.name}`, () => [
    stepKeys(at, positions.length - 1, turnTo, h("p", { role: "status" }, positions[at].told)),
    h("div.way-replay", {}, openCloth(positions[at], seat, {}, null, way.name)),
  ]);
}
