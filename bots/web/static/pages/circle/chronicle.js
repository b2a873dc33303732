// A circle's chronicle, a few pages at a time, and its tallies. Nobody is ranked.

import { h } from "../../base/dom.js";
import { figure, say } from "../../base/words.js";
import { api, Refusal, ROOT } from "../../club/api.js";
import { dayOf } from "../../club/circles.js";
import { saveFile } from "../../club/files.js";
import { openSheet } from "../../ui/sheet.js";
import { apart, button, once } from "../../ui/widgets.js";
import { likeness, roundTable } from "../scene.js";
import { faceOf } from "./hearth.js";

/** @import { Chronicle, ChronicleGame, ChroniclePage, TallyRow } from "../../club/wire.js" */
/** @import { Visit } from "../circle.js" */

const GAMES_SHOWN = 2;
const FACES_SHOWN = 8;

export class Annals {
  /** @type {Chronicle[]} */
  #parts = [];
  #readFor = "";
  #visit;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  /** It is read again once a game has ended, or someone whom it may name has changed. */
  async keepUp() {
    const { games, members, gathering } = this.#visit.circle;
    const state = JSON.stringify([games, members, !gathering]);
    if (state === this.#readFor || !games) return;
    this.#readFor = state;
    try {
      await this.#read(Math.max(1, this.#parts.length));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#readFor = "";
    }
  }

  sections() {
    const last = this.#parts.at(-1);
    const earlier = () => once(() => this.#read(this.#parts.length + 1));
    return [
      h("h2.chronicle-title", {}, say("circle-chronicle")),
      !this.#visit.circle.games && h("p.chronicle-blank", {}, say("page-chronicle-blank")),
      ...this.#parts.flatMap(({ pages }) => pages.map((page) => this.#page(page))),
      (last?.more ?? (this.#visit.circle.games > 0 && !this.#readFor)) &&
        button(say("page-earlier"), earlier),
      ...Object.entries(last?.tallies ?? {}).map(([game, rows]) => tally(game, rows)),
    ];
  }

  /** @param {number} count */
  async #read(count) {
    const state = this.#readFor;
    const parts = await Promise.all(
      Array.from({ length: count }, (_, n) => api(`${this.#visit.path}/chronicle/${n + 1}`)),
    );
    if (state !== this.#readFor) return; // a later one knows better
    this.#parts = parts;
    this.#visit.draw();
  }

  /** @param {ChroniclePage} page */
  #page({ key, date, gathering, has_picture, came, games, moments }) {
    const isThisYear = this.#visit.circle.today.slice(0, 4) === date.slice(0, 4);
    const day = isThisYear ? dayOf(date) : dayOf(date, { year: "numeric" });
    const faces = came.slice(0, FACES_SHOWN).map(({ portrait }, at) => likeness(portrait, at));
    const folded = games.length > GAMES_SHOWN + 1 ? games.slice(GAMES_SHOWN) : [];
    const names = apart(...came.map(({ name }) => name));
    return h(
      `section.leaf.${gathering ? "of-gathering" : ""}`,
      { key },
      h("div.leaf-top", {}, h("h3", {}, day), h("span.leaf-faces", {}, faces)),
      names && h("p.small", {}, say("page-chronicle-came", { names })),
      games.slice(0, games.length - folded.length).map(played),
      folded.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, say("page-chronicle-more", { count: folded.length })),
          folded.map(played),
        ),
      moments.length > 0 && h("div.leaf-moments", {}, ...moments.map((line) => h("p", {}, line))),
      has_picture &&
        h(
          "div.keys.quiet",
          {},
          button(say("page-chronicle-picture"), () => this.#pictureSheet(day, gathering)),
        ),
    );
  }

  /**
   * @param {string} day
   * @param {number | null} gathering
   */
  #pictureSheet(day, gathering) {
    const circle = this.#visit.path;
    return once(async () => {
      const { path } = await api(`${circle}/download`, { gathering });
      openSheet(day, () => [
        button(say("page-save"), () => once(() => saveFile(circle, { gathering })), "primary"),
        h("img.keepsake", { src: ROOT + path, alt: say("page-chronicle-picture-about") }),
      ]);
    });
  }
}

/** @param {ChronicleGame} game */
function played({ title, players, result, keeps_tally }) {
  const names = players.map(({ name, score }, at) => {
    const after = keeps_tally
      ? at < players.length - 1 && ","
      : h("b", {}, `\u00a0${figure(score)}`);
    return h("span", {}, h("bdi", {}, name), after);
  });
  return h(
    "div.leaf-game",
    {},
    roundTable(players.map(({ portrait }) => portrait)),
    h("div.entry-words", {}, h("h4", {}, title), h("p.small", {}, names)),
    h("p", {}, result),
  );
}

/**
 * @param {string} game
 * @param {TallyRow[]} rows
 */
function tally(game, rows) {
  const lines = rows.map((row) =>
    h(
      "li",
      { key: row.id },
      faceOf(row),
      h("bdi", {}, row.name),
      h("span.small", {}, say("page-tally-of", { lost: row.lost, games: row.games })),
    ),
  );
  return h(
    "section",
    { key: game },
    h("h3", {}, say("page-tally", { game: say(game) })),
    h("ul.circle-tally", {}, lines),
  );
}
