// The one sheet that may lie over a page.

import { h, patch } from "../base/dom.js";
import { say } from "../base/words.js";
import { noteSheet } from "../club/routes.js";
import { button, icon } from "./widgets.js";

/** @import { Child } from "../base/dom.js" */

const dialog = document.body.appendChild(document.createElement("dialog"));
const call = h("div.call", { role: "status" });
let redraw = () => {};
let isBackdropPressed = false;

/**
 * @param {string} title
 * @param {() => Child[]} content asked again whenever the table changes
 */
export function openSheet(title, content) {
  const close = { "aria-label": say("page-close"), onclick: closeSheet };
  const body = h("div.content", { tabindex: 0 });
  const heading = h("h2", { id: "sheet-title", dir: "auto" }, title);
  const top = h("div.top", {}, heading, h("button.tool", close, icon("close")));
  dialog.close();
  dialog.replaceChildren(top, call, body, h("p.toast", { role: "alert" }));
  redraw = () => patch(body, content());
  redraw();
  dialog.showModal();
  keepInSight();
  noteSheet(closeSheet);
}

export function redrawSheet() {
  if (dialog.open) redraw();
}

export function closeSheet() {
  dialog.close();
  dialog.replaceChildren();
  noteSheet(null);
}

export const isSheetOpen = () => dialog.open;

/**
 * Any sheet on this page shows it, as a button that closes the sheet.
 * @param {string} text empty once nobody is waiting
 */
export function callFromSheet(text) {
  patch(call, text ? [button(text, closeSheet, "gold")] : []);
}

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

/** A phone's keyboard covers the foot of the page without making it shorter. */
function keepInSight() {
  if (!visualViewport || !dialog.open) return;
  const { height, offsetTop, scale } = visualViewport;
  const covered = scale > 1.01 ? 0 : innerHeight - height;
  dialog.style.cssText =
    covered > 1 ? `--seen: ${height}px; top: ${offsetTop}px; bottom: ${covered - offsetTop}px` : "";
}

dialog.setAttribute("aria-labelledby", "sheet-title");
// A drag that ends on the backdrop clicks it too, and a tap there may only be ending a selection.
dialog.addEventListener("pointerdown", ({ target }) => {
  isBackdropPressed = target === dialog && !`${getSelection()}`;
});
dialog.addEventListener("pointerup", ({ clientX, clientY }) => {
  isBackdropPressed &&= document.elementFromPoint(clientX, clientY) === dialog;
});
dialog.addEventListener("click", ({ target }) => {
  if (target !== dialog) return;
  if (isBackdropPressed) closeSheet();
  isBackdropPressed = false;
});
dialog.addEventListener("mousedown", ({ target }) => {
  if (target === dialog) getSelection()?.removeAllRanges();
});
// The browser closes it too, as at Escape.
dialog.addEventListener("close", () => dialog.open || noteSheet(null));
for (const kind of ["resize", "scroll"]) visualViewport?.addEventListener(kind, keepInSight);
