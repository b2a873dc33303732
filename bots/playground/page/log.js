// A chat's messages, brought up to date without disturbing the reader's focus or scrolling.

import { el } from "./dom.js";
import { author, drawMessage } from "./message.js";
import { words } from "./words.js";

export class Log {
  #shown = new Map();
  #atEnd = true;
  #size = "";
  #lostPlace = null; // where the focus was, while it waits on the log for new buttons

  constructor(actions, hint) {
    this.actions = actions;
    this.list = el("div.messages");
    const attributes = { role: "log", tabindex: 0, "aria-label": words.messages };
    this.node = el("div.log", attributes, this.list, el("p.hint", {}, hint));
    this.node.addEventListener("scroll", () => this.#noteScroll());
    const resized = new ResizeObserver(() => this.#atEnd && this.scrollToEnd());
    resized.observe(this.list);
    resized.observe(this.node);
  }

  update(chat, person) {
    const focus = this.#focusedPlace();
    const present = new Set(chat.messages.map((message) => message.id));
    for (const [id, { node }] of this.#shown) {
      if (present.has(id)) continue;
      node.remove();
      this.#shown.delete(id);
    }
    for (const message of chat.messages) {
      const shown = this.#shown.get(message.id) ?? this.#add(message);
      if (shown.edits !== message.edits) drawMessage(shown.node, message, chat, this.actions);
      shown.edits = message.edits;
      shown.node.classList.toggle("own", message.sender?.id === person);
    }
    if (focus && !this.list.contains(document.activeElement)) this.#refocus(focus);
  }

  scrollToEnd() {
    this.#atEnd = true;
    this.#measure();
    this.node.scrollTop = this.node.scrollHeight;
  }

  newestButtons() {
    return buttonsOf([...this.list.querySelectorAll(".keyboard")].at(-1));
  }

  #add(message) {
    const attributes = { "aria-label": author(message), "data-id": message.id };
    const shown = { node: el(message.sender ? "article" : "article.from-bot", attributes) };
    this.list.append(shown.node);
    this.#shown.set(message.id, shown);
    return shown;
  }

  // Edits, deletions and showing a hidden chat all scroll it too, but they also change its size.
  #noteScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.node;
    const resized = this.#measure();
    if (this.#atEnd && resized) this.scrollToEnd();
    else this.#atEnd = scrollHeight - scrollTop - clientHeight < 30;
  }

  // Returns whether the size has changed since it was last taken.
  #measure() {
    const before = this.#size;
    this.#size = `${this.node.scrollHeight} ${this.node.clientHeight}`;
    return this.#size !== before;
  }

  #focusedPlace() {
    const focused = document.activeElement;
    if (focused === this.node) return this.#lostPlace;
    this.#lostPlace = null;
    if (!this.list.contains(focused)) return null;
    const article = focused.closest("article");
    return { article, label: focused.textContent, index: buttonsOf(article).indexOf(focused) };
  }

  // The same button if it is still there, else the one in its place, else the newest.
  #refocus(place) {
    const { article, label, index } = place;
    const buttons = article.isConnected && index >= 0 ? buttonsOf(article) : [];
    const target =
      buttons.find((button) => button.textContent === label) ??
      buttons[Math.min(index, buttons.length - 1)] ??
      (index >= 0 && buttonsOf(this.list.lastElementChild)[0]);
    this.#lostPlace = target ? null : place;
    (target || this.node).focus({ preventScroll: true });
  }
}

const buttonsOf = (node) => [...(node?.querySelectorAll(".row button") ?? [])];
