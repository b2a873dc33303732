// A table's page: the cloth with its people, and beside it the lobby, the play or the results.

import { h, patch, patchIfChanged } from "../base/dom.js";
import { remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { recount } from "../club/badge.js";
import { noteOpened, wasOpened } from "../club/opened.js";
import { go, renameAddress, reopen, takeHandedOver } from "../club/routes.js";
import { watch } from "../club/socket.js";
import { connecting } from "../ui/connecting.js";
import { closeSheet, redrawSheet } from "../ui/sheet.js";
import { clearToast, deadEnd, header, headerUnder, icon, toast } from "../ui/widgets.js";
import { announcement } from "./announcement.js";
import { announceTurn, offerReminders } from "./calling.js";
import { Cloth } from "./cloth/cloth.js";
import { restingFrame } from "./cloth/frames.js";
import { dealSheet, recapOnce } from "./deal-sheet.js";
import { lobby, tapChair } from "./lobby.js";
import { menuSheet } from "./menu.js";
import { personSheet } from "./person.js";
import { Play } from "./play/play.js";
import { rail } from "./rail.js";
import { Counting, summary } from "./summary.js";
import { Table } from "./table-state.js";
import { hasUnreadTalk, talkSheet } from "./talk.js";
import { watchersTool, whoWatches } from "./watchers.js";
import { bench } from "./watching.js";

/** @import { View } from "../club/wire.js" */

const GLANCE_MS = 250;

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function tablePage(root, signal, code) {
  const [top, offline] = [h("div.table-top"), h("p.offline", { role: "status" })];
  const wait = connecting();
  const page = h("div.table-page", {}, top, offline, wait);
  const ended = new AbortController();
  /** @type {Room | undefined} */
  let room;
  let wasDown = false;

  /**
   * @param {View} view
   * @param {boolean} isFirst
   */
  function show(view, isFirst) {
    if (room) return room.table.accept(view, isFirst && wasDown);
    wait.remove();
    room = new Room(view, page, top, ended.signal);
    remember("table", view.code, true);
    noteOpened(view.code);
    room.table.changed();
  }

  root.append(page);
  patch(top, header(say("page-title")));
  document.documentElement.classList.add("at-table");
  signal.addEventListener("abort", () => ended.abort());
  ended.signal.addEventListener("abort", () =>
    document.documentElement.classList.remove("at-table"),
  );
  const handedOver = takeHandedOver();
  if (handedOver) show(handedOver, true);
  watch(
    {
      code: () => room?.table.view.code ?? code,
      view: show,
      connection(isUp, why) {
        offline.textContent = isUp ? "" : why || say("page-offline");
        wasDown ||= !isUp;
      },
      refused(status, why) {
        ended.abort();
        closeSheet();
        if (status !== 401) return deadEnd(root, why);
        reopen();
      },
    },
    ended.signal,
  );
}

addEventListener("signed-out", () => remember("table", "", true));

class Room {
  /** @type {Play | undefined} */
  #play;
  #counting = new Counting();
  #shown = "";
  #onward;
  #wasWatching = false;
  #isIntroduced = false;
  #waitsFor = "";
  #cloth;
  #top;
  #signal;

  /**
   * @param {View} view
   * @param {Element} page
   * @param {Element} top
   * @param {AbortSignal} signal
   */
  constructor(view, page, top, signal) {
    const table = (this.table = new Table(view, () => this.#changed()));
    const taps = {
      /** @param {number} seat */
      seat: (seat) => (table.view.seats[seat] ? personSheet(table, seat) : tapChair(table)),
      lastTrick: () => table.isInCompany && dealSheet(table),
    };
    this.#cloth = new Cloth(table, taps, () => this.#draw(), signal);
    this.#top = top;
    // Someone who has been to their new table has come back here on purpose.
    this.#onward = view.gathering && wasOpened(view.onward) ? view.onward : "";
    this.#signal = signal;
    page.classList.toggle("lesson", view.purpose === "lesson");
    page.append(this.#cloth.node);
    const ticking = setInterval(() => table.hasAged() && this.#draw(), GLANCE_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
    const lookAgain = () => {
      if (document.hidden || table.view.pace !== "days") return;
      this.#isIntroduced = false;
      this.#findAPlace();
    };
    document.addEventListener("visibilitychange", lookAgain, { signal });
    addEventListener("push-changed", () => this.#changed(), { signal });
  }

  #changed() {
    const { table } = this;
    if (this.#signal.aborted) return;
    const { code, onward } = table.view;
    if (onward && onward !== this.#onward) return go(`t/${onward}`, true);
    renameAddress(`t/${code}`);
    if (table.view.board) {
      this.#play ??= new Play(table, this.#cloth, () => this.#draw(), this.#signal);
      this.#play.follow();
    }
    this.#draw();
    recapOnce(table);
    offerReminders(table);
    this.#findAPlace();
    const waitsFor = `${table.view.phase} ${table.view.decision} ${table.view.turn?.is_needed}`;
    if (waitsFor !== this.#waitsFor) recount();
    this.#waitsFor = waitsFor;
  }

  /** Whoever has a game in play before them watches it: one that lasts days, while they look. */
  #findAPlace() {
    const [{ table }, { seat, phase, pace, watching }] = [this, this.table.view];
    const isNew = !this.#isIntroduced && ["playing", "interval"].includes(phase);
    if (isNew && table.may("watch")) table.ask("watch", { passing: pace === "days" });
    if (this.#wasWatching && seat !== null) toast(say("got-a-seat"));
    this.#isIntroduced ||= isNew || table.isInCompany;
    this.#wasWatching = !!watching;
  }

  #draw() {
    if (this.#signal.aborted) return;
    const [{ table }, { view }, cloth, play] = [this, this.table, this.#cloth, this.#play];
    if (play?.isOn) {
      this.#turnTo("play");
      patch(cloth.bench, view.watching ? bench(table) : []);
      play.draw();
      patch(cloth.dock, cloth.hasRail ? rail(table, play) : []);
    } else {
      this.#turnTo(view.lobby ? "lobby" : view.summary ? `results ${view.deal}` : "closed");
      const frame = { ...restingFrame(view), scores: this.#counting.scores(view), toMove: [] };
      cloth.draw({ stage: view.lobby ? "lobby" : "results", view, frame });
      patch(
        cloth.dock,
        view.lobby ? lobby(table, view.lobby, cloth.hasRail) : summary(table, cloth.hasRail),
      );
    }
    redrawSheet();
    // Last, since talk that was drawn above is no longer unread.
    const isUnread = hasUnreadTalk(table);
    const mayTalk = table.maySpeak && !cloth.hasRail;
    const news = announcement(view.announcement, view.announced_at, () => this.#draw());
    const { circle, watchers } = view;
    const caption = view.caption || circle?.name || whoWatches(view);
    const shows = [
      view.title,
      caption,
      circle,
      watchers,
      table.isInCompany,
      view.phase,
      mayTalk,
      isUnread,
      news?.textContent,
    ];
    patchIfChanged(this.#top, shows, () => [
      headerUnder(
        table.wayOut,
        circle?.name ?? say("page-home"),
        view.title,
        view.caption ? clauses(caption) : caption,
        ...tools(table, mayTalk, isUnread),
      ),
      news,
    ]);
    this.#top.classList.toggle("watched", !view.lobby && watchers.length > 0);
    announceTurn(view, !play?.isMoving);
  }

  /** @param {string} screen */
  #turnTo(screen) {
    const was = this.#shown;
    if (screen === was) return;
    this.#shown = screen;
    if (was === "lobby" || screen === "closed") closeSheet();
    if (was === "lobby") clearToast();
    if (was === "play" && this.table.view.summary) this.#counting.begin(() => this.#draw());
    patch(this.#cloth.bar);
    this.#cloth.bar.classList.remove("yours");
  }
}

/**
 * Where watchers leave little room, its last is left out whole.
 * @param {string} caption
 */
const clauses = (caption) =>
  h(
    "span.clauses",
    {},
    caption.split(/(?=, )/).map((clause) => h("span", {}, clause)),
  );

/**
 * @param {Table} table
 * @param {boolean} mayTalk in a sheet
 * @param {boolean} isUnread
 */
function tools(table, mayTalk, isUnread) {
  const { view } = table;
  /**
   * @param {Parameters<typeof icon>[0]} name
   * @param {string} label
   * @param {(table: Table) => unknown} open
   */
  const tool = (name, label, open, look = "") =>
    h(`button.tool.${look}`, { "aria-label": label, onclick: () => open(table) }, icon(name));
  return [
    watchersTool(table),
    mayTalk && tool("talk", say("page-talk"), talkSheet, isUnread ? "unread" : ""),
    table.isInCompany && !!view.board && tool("deal", say("this-deal"), dealSheet),
    !view.lobby && tool("more", say("page-menu"), menuSheet),
  ];
}
