// The list of chats, under a word for newcomers.

import { formatTime } from "./clock.js";
import { avatar, el } from "./dom.js";
import { summary } from "./message.js";
import { waiting } from "./waiting.js";
import { words } from "./words.js";

export class Sidebar {
  #rows = new Map();

  constructor(chats, app, isKept) {
    const lists = ["telegram", "vk"].flatMap((messenger) => {
      const rows = chats
        .filter((chat) => chat.messenger === messenger)
        .map((chat) => this.#row(chat, app));
      return [el("h2", {}, words[messenger]), el(`ul.${messenger}`, {}, rows)];
    });
    this.node = el(
      "aside",
      {},
      el(
        "div.welcome",
        {},
        el("h2", {}, words.welcome),
        el("p", {}, words.welcomeText),
        el("button", { click: () => app.tryOut("/hearts", true) }, words.tryGroup),
        el("button", { click: () => app.tryOut("/start", false) }, words.tryPrivate),
        el("a", { href: "club/", target: "_blank" }, words.tryTable),
      ),
      el("nav", { "aria-label": words.chats }, lists),
      el(
        "p.keeping",
        {},
        isKept ? words.kept : words.notKept,
        " ",
        el("button", { click: () => app.startAfresh() }, words.afresh),
        el("button.hints", { click: () => app.guide.toggle(true) }, words.showGuide),
      ),
      el("p.keys", {}, words.keys),
    );
  }

  update(chat, current) {
    const { button, time, preview, badge } = this.#rows.get(chat.id);
    const last = chat.messages.at(-1);
    const { unread, silent, any } = waiting(chat);
    const why = unread ? words.unread(unread) : words.freshButtons;
    button.setAttribute("aria-current", current);
    button.setAttribute("aria-label", any ? `${chat.title}, ${why}` : chat.title);
    time.textContent = last ? formatTime(last.date, "t") : "";
    preview.textContent = last ? summary(last, chat.messenger) : words.noMessages;
    Object.assign(badge, { hidden: !any, title: why, textContent: unread || "" });
    badge.classList.toggle("silent", silent);
  }

  focus(chatId) {
    this.#rows.get(chatId).button.focus();
  }

  #row(chat, app) {
    const [time, preview, badge] = [el("time"), el("span.preview"), el("span.badge")];
    const button = el(
      chat.isGroup ? "button.group" : "button",
      { click: () => app.show(chat.id) },
      avatar(chat.id, chat.title),
      el("b", {}, chat.title),
      time,
      preview,
      badge,
    );
    this.#rows.set(chat.id, { button, time, preview, badge });
    return el("li", {}, button);
  }
}
