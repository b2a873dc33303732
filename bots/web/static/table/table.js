// A table's page: the cloth with its people, and beside it the lobby, the play or the results.

import { h, patch, patchIfChanged } from "../base/dom.js";
import { remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { renameAddress, reopen, takeHandedOver } from "../club/routes.js";
import { watch } from "../club/socket.js";
import { closeSheet, redrawSheet } from "../ui/sheet.js";
import { clearToast, deadEnd, header, icon } from "../ui/widgets.js";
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

/** @import { View } from "../club/wire.js" */

const GLANCE_MS = 250;

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function tablePage(root, signal, code) {
  const [top, offline] = [h("div.table-top"), h("p.offline", { role: "status" })];
  const page = h("div.table-page", {}, top, offline);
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
    room = new Room(view, page, top, ended.signal);
    remember("table", view.code, true);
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
      lastTrick: () => table.view.seat !== null && dealSheet(table),
    };
    this.#cloth = new Cloth(table, taps, () => this.#draw(), signal);
    this.#top = top;
    this.#signal = signal;
    page.append(this.#cloth.node);
    const ticking = setInterval(() => table.hasAged() && this.#draw(), GLANCE_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  #changed() {
    const { table } = this;
    if (this.#signal.aborted) return;
    renameAddress(`t/${table.view.code}`);
    if (table.view.board) {
      this.#play ??= new Play(table, this.#cloth, () => this.#draw(), this.#signal);
      this.#play.follow();
    }
    this.#draw();
    recapOnce(table);
    offerReminders(table);
  }

  #draw() {
    if (this.#signal.aborted) return;
    const [{ table }, { view }, cloth, play] = [this, this.table, this.#cloth, this.#play];
    if (play?.isOn) {
      this.#turnTo("play");
      play.draw();
      patch(cloth.dock, cloth.hasRail ? rail(table, play) : []);
    } else {
      this.#turnTo(view.lobby ? "lobby" : view.summary ? `results ${view.deal}` : "closed");
      const frame = { ...restingFrame(view), scores: this.#counting.scores(view), toMove: [] };
      cloth.draw({ stage: view.lobby ? "lobby" : "results", view, frame });
      patch(cloth.dock, view.lobby ? lobby(table, view.lobby) : summary(table, cloth.hasRail));
    }
    redrawSheet();
    // Last, since talk that was drawn above is no longer unread.
    const isUnread = hasUnreadTalk(table);
    const mayTalk = table.may("gesture") && !cloth.hasRail;
    const news = announcement(view.announcement, view.announced_at, () => this.#draw());
    const shows = [
      view.title,
      view.caption,
      view.seat,
      view.phase,
      mayTalk,
      isUnread,
      news?.textContent,
    ];
    patchIfChanged(this.#top, shows, () => [
      header(view.title, view.caption, ...tools(table, mayTalk, isUnread)),
      news,
    ]);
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
 * @param {Table} table
 * @param {boolean} mayTalk in a sheet
 * @param {boolean} isUnread
 */
function tools(table, mayTalk, isUnread) {
  const { view } = table;
  const isPlayer = view.seat !== null && !!view.board;
  /**
   * @param {Parameters<typeof icon>[0]} name
   * @param {string} label
   * @param {(table: Table) => unknown} open
   */
  const tool = (name, label, open, look = "") =>
    h(`button.tool.${look}`, { "aria-label": label, onclick: () => open(table) }, icon(name));
  return [
    mayTalk && tool("talk", say("page-talk"), talkSheet, isUnread ? "unread" : ""),
    isPlayer && tool("deal", say("this-deal"), dealSheet),
    !view.lobby && tool("more", say("page-menu"), menuSheet),
  ];
}
