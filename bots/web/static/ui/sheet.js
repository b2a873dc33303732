// The one sheet that may lie over a page.

import { h, patch } from "../base/dom.js";
import { say } from "../base/words.js";
import { screenChanged } from "./double-taps.js";
import { button, icon } from "./widgets.js";

/** @import { Child } from "../base/dom.js" */

const dialog = document.body.appendChild(document.createElement("dialog"));
let redraw = () => {};

dialog.setAttribute("aria-labelledby", "sheet-title");
dialog.addEventListener("click", ({ target }) => target === dialog && closeSheet());

/**
 * @param {string} title
 * @param {() => Child[]} content asked again whenever the table changes
 */
export function openSheet(title, content) {
  const close = { "aria-label": say("page-close"), onclick: closeSheet };
  const body = h("div.content", { tabindex: 0 });
  const heading = h("h2", { id: "sheet-title" }, title);
  const top = h("div.top", {}, heading, h("button.tool", close, icon("close")));
  dialog.close();
  dialog.replaceChildren(top, body, h("p.toast", { role: "alert" }));
  redraw = () => patch(body, content());
  redraw();
  dialog.showModal();
  screenChanged();
}

export function redrawSheet() {
  if (dialog.open) redraw();
}

export function closeSheet() {
  screenChanged();
  dialog.close();
  dialog.replaceChildren();
}

export const isSheetOpen = () => dialog.open;

/**
 * Before what cannot be undone.
 * @param {string} title
 * @param {string} question
 * @param {[string, string]} answers yes, then no
 * @param {() => unknown} proceed
 */
export function confirmFirst(title, question, [yes, no], proceed) {
  const agree = () => {
    closeSheet();
    proceed();
  };
  openSheet(title, () => [
    ...question.split("\n\n").map((paragraph) => h("p", {}, paragraph)),
    h("div.keys", {}, button(yes, agree, "danger"), button(no, closeSheet)),
  ]);
}
