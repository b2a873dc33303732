// A circle's page: what needs you, then its tables, its people and its chronicle.

import { h, patch } from "../base/dom.js";
import { say } from "../base/words.js";
import { api, Refusal, token } from "../club/api.js";
import { noteOpened, wasOpened } from "../club/opened.js";
import { go, renameAddress, reopen } from "../club/routes.js";
import { sound } from "../table/sound.js";
import { closeSheet, redrawSheet } from "../ui/sheet.js";
import { deadEnd, header, icon, once, setTitle } from "../ui/widgets.js";
import { Annals } from "./circle/chronicle.js";
import { doorPage } from "./circle/door.js";
import { eveningHearth, eveningSection } from "./circle/evening.js";
import { follow } from "./circle/following.js";
import { gatheringHearth } from "./circle/gathering.js";
import { linkBox, membersSection, namesakeNote, uncalledNote } from "./circle/members.js";
import { proposalNote, settingsSheet } from "./circle/settings.js";
import { tablesSection } from "./circle/tables.js";
import { entries } from "./scene.js";
import { dealLink } from "./today.js";

/** @import { Circle } from "../club/wire.js" */

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function circlePage(root, signal, code) {
  if (signal.aborted) return;
  // The door reads a letter's "#seat".
  if (location.hash !== "#seat") renameAddress(`c/${code}`);
  if (!token()) return doorPage(root, signal, code);
  let circle;
  try {
    ({ circle } = await api(`circles/${code}/poll`, {}));
  } catch (error) {
    if (!(error instanceof Refusal && [403, 404].includes(error.status))) throw error;
    if (error.reason === "not-a-member") return doorPage(root, signal, code);
    return deadEnd(root, error.message);
  }
  if (!signal.aborted) new Visit(root, signal, circle).begin();
}

/** A member's, from opening the page until leaving it. */
export class Visit {
  canBeCalled = true;
  isOffline = false;
  /** @type {unknown} the table that a tab out of sight last knew of */
  #rungFor;
  #root;
  #ended = new AbortController();
  #annals = new Annals(this);

  /**
   * @param {Element} root
   * @param {AbortSignal} signal
   * @param {Circle} circle
   */
  constructor(root, signal, circle) {
    this.#root = root;
    this.circle = circle;
    signal.addEventListener("abort", () => this.end());
  }

  get path() {
    return `circles/${this.circle.code}`;
  }

  /** @param {Circle["may"][number]} offer */
  may(offer) {
    return this.circle.may.includes(offer);
  }

  begin() {
    this.#show(this.circle);
    follow(this.#ended.signal, {
      path: () => this.path,
      changed: (circle) => this.#show(circle),
      connection: (isOn) => {
        this.isOffline = !isOn;
        this.draw();
      },
      refused: ({ reason, status, message }) => {
        this.end();
        closeSheet();
        if (status === 401 || reason === "not-a-member") reopen();
        else deadEnd(this.#root, message);
      },
    });
    this.#askOfCalls();
    for (const kind of ["may-write", "push-changed"]) {
      addEventListener(kind, () => this.#askOfCalls(), { signal: this.#ended.signal });
    }
  }

  async #askOfCalls() {
    const answer = await api("me/calls").catch(() => null);
    this.canBeCalled = answer?.can_be_called ?? this.canBeCalled;
    this.draw();
  }

  end() {
    this.#ended.abort();
  }

  /**
   * @param {string} action
   * @param {object} [body]
   */
  ask(action, body = {}) {
    return once(async () => this.#show(await api(`${this.path}/${action}`, body)));
  }

  draw() {
    if (this.#ended.signal.aborted) return;
    const { circle } = this;
    const menu = { "aria-label": say("page-menu"), onclick: () => settingsSheet(this) };
    const isAlone = circle.size === 1;
    patch(
      this.#root,
      header(circle.name, "", h("button.tool", menu, icon("more"))),
      h(
        "main.circle",
        {},
        h(
          "div.circle-now",
          {},
          circle.gathering ? gatheringHearth(this, circle.gathering) : eveningHearth(this),
          h("div.circle-offline", { role: "status" }, this.isOffline && say("page-offline")),
          proposalNote(this),
          isAlone && h("section", {}, linkBox(circle)),
          namesakeNote(this) ?? uncalledNote(this),
          tablesSection(this),
          entries(say("page-circle-deals"), circle.deals.map(dealLink)),
          circle.gathering && eveningSection(this),
        ),
        h("div.circle-rest", {}, membersSection(this, !isAlone), this.#annals.sections()),
      ),
    );
    redrawSheet();
  }

  /** @param {Circle} circle */
  #show(circle) {
    if (this.#ended.signal.aborted) return;
    this.circle = circle;
    renameAddress(`c/${circle.code}`);
    const table = circle.table ?? circle.gathering?.watching;
    const isCalled = !!table && !wasOpened(table);
    // Not while out of sight: seeing one's hand starts one's clock.
    if (isCalled && !document.hidden) {
      noteOpened(table); // already, since Back may come before the table has loaded
      return go(`t/${table}`);
    }
    const isMissed = this.may("come") && circle.gathering?.has_dealt === false;
    const call = isCalled ? "page-dealt" : isMissed && "page-gathering-on";
    setTitle(call ? `● ${say(call)}` : circle.name);
    if (isCalled && circle.table && table !== this.#rungFor) sound("turn");
    this.#rungFor = table;
    this.#annals.keepUp();
    this.draw();
  }
}
