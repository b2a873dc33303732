// A table's page: its lobby, the cloth, or a summary, as its phase has it.

import { h, patch } from "../base/dom.js";
import { remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { ROOT } from "../club/api.js";
import { reopen, takeHandedOver } from "../club/routes.js";
import { watch } from "../club/socket.js";
import { screenChanged } from "../ui/double-taps.js";
import { closeSheet, redrawSheet } from "../ui/sheet.js";
import { deadEnd, header, icon } from "../ui/widgets.js";
import { announcement } from "./announcement.js";
import { announceTurn, offerReminders } from "./calling.js";
import { Cloth } from "./cloth/cloth.js";
import { dealSheet, recapOnce } from "./deal-sheet.js";
import { lobby } from "./lobby.js";
import { menuSheet } from "./menu.js";
import { summary } from "./summary.js";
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
  const [top, main, offline] = [h("div"), h("main"), h("p.offline", { role: "status" })];
  const ended = new AbortController();
  /** @type {Table | undefined} */
  let table;
  /** @type {Cloth | undefined} */
  let cloth;
  let [shown, wasDown] = ["", false];

  /** @param {string} screen */
  function turnTo(screen) {
    if (screen === shown) return;
    if (shown === "lobby" || screen === "closed") closeSheet();
    shown = screen;
    screenChanged();
    main.className = screen === "cloth" ? "felt" : "column";
    main.replaceChildren(...(screen === "cloth" && cloth ? [cloth.node] : []));
    scrollTo(0, 0);
  }

  function draw() {
    if (!table || ended.signal.aborted) return;
    const { view } = table;
    if (view.lobby) {
      turnTo("lobby");
      patch(main, lobby(table, view.lobby));
    } else if (cloth && (view.phase === "playing" || cloth.isMoving)) {
      turnTo("cloth");
      cloth.draw();
    } else {
      turnTo(view.summary ? `summary ${view.deal} ${view.phase}` : "closed");
      patch(main, summary(table));
    }
    redrawSheet();
    // Last, since talk that was drawn above is no longer unread.
    patch(top, [
      header(view.title, view.caption, ...tools(table)),
      announcement(view.announcement, view.announced_at, draw),
    ]);
    top.className = top.childElementCount > 1 ? "announcing" : "";
    announceTurn(view, !cloth?.isMoving);
  }

  function changed() {
    if (!table || ended.signal.aborted) return;
    const path = `${ROOT}t/${table.view.code}`;
    if (location.pathname !== path) history.replaceState(null, "", path);
    if (table.view.board) (cloth ??= new Cloth(table, draw, ended.signal)).follow();
    draw();
    recapOnce(table);
    offerReminders(table);
  }

  /**
   * @param {View} view
   * @param {boolean} isFirst
   */
  function show(view, isFirst) {
    if (table) return table.accept(view, isFirst && wasDown);
    table = new Table(view, changed);
    remember("table", view.code, true);
    changed();
  }

  root.append(top, offline, main);
  patch(top, header(say("page-title")));
  const ticking = setInterval(() => table?.hasAged() && draw(), GLANCE_MS);
  signal.addEventListener("abort", () => ended.abort());
  ended.signal.addEventListener("abort", () => clearInterval(ticking));
  const handedOver = takeHandedOver();
  if (handedOver) show(handedOver, true);
  watch(
    {
      code: () => table?.view.code ?? code,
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

/** @param {Table} table */
function tools(table) {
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
    table.may("gesture") &&
      tool("talk", say("page-talk"), talkSheet, hasUnreadTalk(table) ? "unread" : ""),
    isPlayer && tool("deal", say("this-deal"), dealSheet),
    !view.lobby && tool("more", say("page-menu"), menuSheet),
  ];
}
