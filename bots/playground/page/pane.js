// One chat on the screen: its header, messages, pop-up answers and message box.

import { avatar, el, iconButton } from "./dom.js";
import { Log } from "./log.js";
import { quote } from "./message.js";
import { words } from "./words.js";

export class Pane {
  #replyTo = null;
  #toastTimer;

  // `app` posts requests, follows links, and changes what is on the screen.
  constructor(chat, app) {
    this.chat = chat;
    this.app = app;
    const actions = {
      say: (text) => this.say(text),
      open: (url, isApp) => app.open(url, this, isApp),
      press: (message, button) => this.#press(message, button),
      reply: (message) => this.#reply(message),
    };
    this.log = new Log(
      actions,
      chat.isGroup ? words.emptyGroup : words.emptyPrivate[chat.messenger],
    );
    this.status = el("div.toast", { role: "status" });
    this.elsewhere = el("span.badge", { "aria-hidden": "true" });
    this.node = el(
      `section.pane.${chat.messenger}.${chat.isGroup ? "group" : "private"}`,
      { "aria-label": chat.title, keydown: (event) => this.#key(event) },
      this.#header(),
      this.status,
      this.log.node,
      this.#footer(),
    );
  }

  update(chat, person) {
    this.chat = chat;
    this.person = chat.members.find((member) => member.id === person) ?? chat.members[0];
    this.log.update(chat, this.person.id);
    this.input.placeholder = words.placeholder(this.person.name);
    for (const radio of this.node.querySelectorAll("[type=radio]")) {
      radio.checked = Number(radio.value) === this.person.id;
    }
    // A new chat offers Start. Telegram offers nothing else.
    const wasOnStart = document.activeElement === this.startButton;
    this.startButton.hidden = chat.isGroup || chat.opened;
    this.form.hidden = !this.startButton.hidden && chat.messenger === "telegram";
    if (wasOnStart) this.focus();
  }

  // On a touch screen a focused box would raise the keyboard over the chat.
  focus() {
    const typing = matchMedia("(hover: hover)").matches ? this.input : this.log.node;
    (this.form.hidden ? this.startButton : typing).focus({ preventScroll: true });
  }

  toast(text) {
    clearTimeout(this.#toastTimer);
    this.status.textContent = text;
    this.#toastTimer = setTimeout(() => this.status.replaceChildren(), 3000 + 40 * text.length);
  }

  say(text, replyTo) {
    this.log.scrollToEnd();
    return this.#post("/say", { text, replyTo });
  }

  #post(path, body) {
    return this.app.post(path, { chat: this.chat.id, person: this.person.id, ...body }, this);
  }

  async #press(message, button) {
    const answer = await this.#post("/press", { message: message.id, button });
    if (!answer) return;
    if (!answer.answered) this.toast(words.noAnswer);
    else if (answer.url) await this.app.open(answer.url, this);
    else if (answer.alert && answer.text) this.#alert(answer.text);
    else if (answer.text) this.toast(answer.text);
  }

  #alert(text) {
    const ok = el("button", { click: () => dialog.close() }, words.ok);
    const dialog = el("dialog", { close: () => dialog.remove() }, el("p", {}, text), ok);
    document.body.appendChild(dialog).showModal();
  }

  #reply(message) {
    this.#replyTo = message;
    const cancel = iconButton("close", words.cancelReply, { click: () => this.#reply(null) });
    this.replying.replaceChildren(
      ...(message ? [quote(message, this.chat.messenger), cancel] : []),
    );
    this.focus();
  }

  async #submit(event) {
    event.preventDefault();
    const text = this.input.value.trim();
    if (!text) return;
    const replyTo = this.#replyTo?.id;
    this.input.value = "";
    if (replyTo) this.#reply(null);
    if (!(await this.say(text, replyTo))) this.input.value ||= text;
  }

  #key(event) {
    const { key, target } = event;
    if (key === "Escape") {
      if (this.#replyTo) this.#reply(null);
      else if (this.log.node.contains(target) && target !== this.log.node) this.focus();
      else this.app.showList();
    } else if (key === "ArrowUp" && !event.altKey && target === this.input && !target.value) {
      event.preventDefault();
      this.log.newestButtons()[0]?.focus();
    }
  }

  #header() {
    const { id, title, isGroup, members, messenger } = this.chat;
    const back = iconButton("back", words.back, { click: () => this.app.showList() });
    back.append(this.elsewhere);
    const about = isGroup ? words.members(members.length) : words.privateChat;
    return el(
      "header",
      {},
      back,
      avatar(id, title),
      el("div.titles", {}, el("h2", {}, title), el("small", {}, about)),
      el("span.messenger", {}, words[messenger]),
    );
  }

  #footer() {
    this.replying = el("div.replying");
    this.startButton = el("button.start", { click: () => this.#post("/start") }, words.start);
    this.input = el("input", { "aria-label": words.message, autocomplete: "off", maxlength: 4096 });
    const send = iconButton("send", words.send, { type: "submit" });
    this.form = el("form", { submit: (event) => this.#submit(event) }, this.input, send);
    const people = this.chat.isGroup && this.#people();
    return el("footer", {}, people, this.replying, this.startButton, this.form);
  }

  #people() {
    const choices = this.chat.members.map(({ id, name }) => {
      const change = () => this.app.become(id);
      return el(
        "label",
        {},
        el("input", { type: "radio", name: this.chat.id, value: id, change }),
        name,
      );
    });
    const group = { role: "radiogroup", "aria-label": words.actAs };
    return el("div.people", group, el("span", { "aria-hidden": "true" }, words.actAs), choices);
  }
}
