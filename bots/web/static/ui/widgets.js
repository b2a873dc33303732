// Small pieces that several pages share.

import { h, patch, svg } from "../base/dom.js";
import { say } from "../base/words.js";
import { Refusal, ROOT } from "../club/api.js";
import { goBack, hasEarlierPage, reopen } from "../club/routes.js";
import { cardPicture } from "./cards.js";

/** @import { Child, Props } from "../base/dom.js" */
/** @import { Seat } from "../club/wire.js" */

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  more: "M4.5 12h1M11.5 12h1M18.5 12h1",
  talk: "M4 5h16v11H10l-4 4v-4H4z",
  deal: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
};
const TOAST_MS = 5000;
const READING_MS = 70; // for each letter

let toastTimer = 0;
let isBusy = false;

/** @param {keyof ICONS} name */
export function icon(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": true };
  return svg(`svg.icon.${name}`, props, svg("path", { d: ICONS[name] }));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look] its classes
 * @param {Props} [props]
 */
export function button(label, onclick, look = "", props = {}) {
  return h(`button.key.${look}`, { type: "button", onclick, ...props }, label);
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {() => unknown} flip
 */
export function toggle(label, isOn, flip) {
  const props = { type: "button", role: "switch", "aria-checked": isOn, onclick: flip };
  return h("button.switch", props, h("span", {}, label));
}

/**
 * @param {string} path under the club's address
 * @param {string} label
 * @param {string} [look]
 */
export function link(path, label, look = "") {
  return h(`a.${look}`, { href: ROOT + path }, label);
}

/**
 * A row of buttons of which one is chosen.
 * @template T
 * @param {string} label
 * @param {[T, string][]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function choiceOf(label, choices, chosen, choose) {
  const keys = choices.map(([value, text]) =>
    button(text, () => choose(value), "", { "aria-pressed": value === chosen }),
  );
  const row = h("div.choices", { role: "group", "aria-label": label }, keys);
  return h("div.field", {}, h("span", { "aria-hidden": true }, label), row);
}

/**
 * @param {string} label
 * @param {Props} props
 */
export function field(label, props) {
  return h("label.field", {}, h("span", {}, label), h("input", { dir: "auto", ...props }));
}

export const typedName = () =>
  `${new FormData(document.querySelector("form") ?? undefined).get("name") ?? ""}`;

export function nameField(value = "") {
  const props = { name: "name", required: true, maxlength: 14, autocomplete: "given-name", value };
  return field(say("page-name"), { ...props, placeholder: say("page-name-for-table") });
}

/**
 * @param {string} look
 * @param {(fields: FormData, form: HTMLFormElement, pressed: string) => unknown} submit
 * @param {Child[]} children
 */
export function form(look, submit, ...children) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const pressed = event.submitter?.getAttribute("value") ?? "";
    submit(new FormData(event.currentTarget), event.currentTarget, pressed);
  };
  return h(`form.${look}`, { onsubmit }, children);
}

/**
 * @param {string[]} texts
 * @param {string} [look]
 */
export function lines(texts, look = "") {
  // A browser would take the direction of the club's own sentence from a name set apart in it.
  const paragraphs = texts.map((text) => h("p", { dir: !text.includes("\u2068") && "auto" }, text));
  return texts.length > 0 && h(`div.lines.${look}`, {}, paragraphs);
}

/**
 * @param {string} title
 * @param {string} [caption]
 * @param {Child[]} tools
 */
export function header(title, caption = "", ...tools) {
  return headerUnder("", say("page-home"), title, caption, ...tools);
}

/**
 * @param {string} path where its arrow leads, if no page of ours came before
 * @param {string} place the name of that
 * @param {string} title
 * @param {Child} caption
 * @param {Child[]} tools
 */
export function headerUnder(path, place, title, caption, ...tools) {
  const heading = h("h1", {}, h("bdi", {}, title));
  const words = h("div", {}, heading, caption && h("p", {}, caption));
  return h("header", {}, backKey(path, place), words, tools);
}

/**
 * The arrow that returns to where one came from.
 * @param {string} [path] where it leads, if no page of ours came before
 * @param {string} [place] the name of that
 */
function backKey(path = "", place = say("page-home")) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goBack(path);
  };
  const label = hasEarlierPage() ? say("page-go-back") : place;
  return h("a.tool", { href: ROOT + path, "aria-label": label, onclick }, icon("back"));
}

/**
 * In a line of text, each keeps its own direction and turns nothing else round.
 * @param {string[]} names
 */
export const apart = (...names) => names.map((name) => `\u2068${name}\u2069`).join(", ");

/** @param {Pick<Seat, "name" | "club">} seat */
export function nameOf(seat) {
  return seat.club ? `🤖\u00a0${seat.name}` : seat.name;
}

/** @param {string} page */
export function setTitle(page) {
  document.title = [page, say("page-title")].filter(Boolean).join(" — ");
}

/**
 * A few words that are all there is on a page, under cards that lie face down.
 * @param {Child[]} content
 */
export function notice(...content) {
  const backs = [0, 1, 2].map(() => h("span", {}, cardPicture(null)));
  return h("section.notice", {}, h("div.face-down", { "aria-hidden": true }, backs), content);
}

/**
 * @param {Element} root
 * @param {string} why
 * @param {"home" | "retry" | "none"} [way] on from here
 */
export function deadEnd(root, why, way = "home") {
  const ways = [
    way === "retry" && button(say("page-retry"), reopen),
    link("", say("page-home"), "key"),
  ];
  const keys = way !== "none" && h("div.keys", {}, ways);
  const text = notice(h("p", { role: "alert" }, why), keys);
  patch(root, header(say("page-title")), h("main.column", {}, text));
}

/** @param {string} text */
export function toast(text) {
  const node = document.querySelector("dialog[open] .toast") ?? document.getElementById("toast");
  if (!node) return;
  clearToast();
  node.textContent = text;
  toastTimer = setTimeout(clearToast, Math.max(TOAST_MS, text.length * READING_MS));
  // A table's header has room for two lines, and a tap shows the rest.
  if (node.scrollHeight <= node.clientHeight + 2) return;
  node.classList.add("cut");
  node.addEventListener("click", () => node.classList.replace("cut", "whole"), { once: true });
}

export function clearToast() {
  clearTimeout(toastTimer);
  for (const old of document.querySelectorAll(".toast, #toast")) {
    old.textContent = "";
    old.classList.remove("cut", "whole");
  }
}

/**
 * Says why, if the club refuses.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 401) reopen();
    toast(error.message);
    return false;
  }
}

/**
 * The same, but a second press while it is under way does nothing.
 * @param {() => Promise<unknown>} work
 */
export async function once(work) {
  if (isBusy) return false;
  isBusy = true;
  try {
    return await attempt(work);
  } finally {
    isBusy = false;
  }
}
