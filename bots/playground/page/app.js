// The page as a whole: who you are, which chats are on the screen, and keeping up with the server.

import { formatTime, now, setClock, tick } from "./clock.js";
import { el } from "./dom.js";
import { Guide } from "./guide.js";
import { isDark, openMiniApp } from "./mini-app.js";
import { Pane } from "./pane.js";
import { Sidebar } from "./sidebar.js";
import { markSeen, waiting } from "./waiting.js";
import { speak, words } from "./words.js";

class App {
  // You are one person at a time, and see their group beside their private chat. A narrow screen
  // shows only the `active` one of the two, or the list. A private chat's id is its person's.
  constructor({ chats, skips, epoch, isKept }) {
    this.epoch = epoch;
    this.chats = chats;
    this.people = chats.filter((chat) => !chat.isGroup).map((chat) => chat.id);
    this.recent = [...this.people]; // whom you have been, latest first
    this.active = chats[0].id;
    this.panes = new Map(chats.map((chat) => [chat.id, new Pane(chat, this)]));
    this.guide = new Guide(this);
    this.sidebar = new Sidebar(chats, this, isKept);
    this.offline = el("p.offline", { role: "alert", hidden: true }, words.offline);
    const panes = [...this.panes.values()].map((pane) => pane.node);
    const parts = [this.offline, this.guide.node, this.sidebar.node, el("main", {}, panes)];
    document.body.append(this.#bar(skips), ...parts);
    document.body.className = "listing";
    addEventListener("resize", () => this.draw());
    addEventListener("keydown", (event) => this.#switchPerson(event));
    setInterval(() => this.#tick(), 1000);
  }

  get person() {
    return this.recent[0];
  }

  get group() {
    return this.chats.find((chat) => chat.isGroup && has(chat, this.person)).id;
  }

  draw() {
    const current = [this.group, this.person];
    if (!current.includes(this.active)) this.active = this.person;
    for (const chat of this.chats) {
      const pane = this.panes.get(chat.id);
      pane.node.hidden = !current.includes(chat.id);
      pane.node.classList.toggle("active", chat.id === this.active);
      pane.update(chat, this.person);
      if (pane.node.offsetParent) markSeen(chat);
      this.sidebar.update(chat, current.includes(chat.id));
    }
    const count = this.chats.filter((chat) => waiting(chat).any).length;
    for (const { elsewhere } of this.panes.values()) {
      Object.assign(elsewhere, { hidden: !count, textContent: count });
    }
    document.title = `${count ? `(${count}) ` : ""}${words.club} · ${words.playground}`;
    this.#tick();
  }

  become(person) {
    this.recent = [person, ...this.recent.filter((other) => other !== person)];
    this.draw();
  }

  show(chatId) {
    const pane = this.panes.get(chatId);
    this.active = chatId;
    document.body.className = "";
    this.become(this.recent.find((person) => has(pane.chat, person)));
    pane.focus();
    return pane;
  }

  showList() {
    document.body.className = "listing";
    this.sidebar.focus(this.active);
  }

  tryOut(command, inGroup) {
    this.show(inGroup ? this.group : this.person).say(command);
  }

  startAfresh() {
    if (confirm(words.afreshAsk)) this.post("/afresh", {}, this.panes.get(this.active));
  }

  // A link to the other messenger opens for whoever you last were there.
  async open(url, from, isApp) {
    const body = { url, isApp, isDark: isDark(), people: this.recent };
    const answer = await this.post("/open", body, from);
    if (answer?.app) {
      const { person } = answer;
      openMiniApp(answer.app, {
        title: `${words.club} · ${this.panes.get(person).chat.title}`,
        close: words.closeApp,
        question: words.mayWrite,
        allow: () => this.post("/allow", { chat: person, person }, from),
      });
    } else if (answer && url.includes("/club/")) {
      window.open(url.slice(url.indexOf("/club/")));
    } else if (answer?.chat) {
      const pane = this.show(answer.chat);
      pane.log.scrollToEnd();
      if (pane.chat.messenger === "vk" && url.includes("ref=")) pane.toast(words.sendAnything);
    } else if (answer) {
      from.toast(url.includes("startgroup") ? words.alreadyAdded : words.outside(url));
    }
  }

  // Returns the answer, or null after saying in the pane that there is none.
  async post(path, body, pane) {
    try {
      return await request(path, { method: "POST", body: JSON.stringify(body) });
    } catch {
      pane.toast(words.failed);
      return null;
    }
  }

  #bar(skips) {
    this.clock = el("time", { role: "timer", "aria-label": words.clock });
    const buttons = skips.map((seconds) => {
      const click = () => this.post("/skip", { seconds }, this.panes.get(this.active));
      const label = seconds < 3600 ? words.minutes(seconds / 60) : words.hours(seconds / 3600);
      return el("button", { "data-seconds": seconds, title: words.skip, click }, label);
    });
    const click = () => this.post("/skip", { to: "evening" }, this.panes.get(this.active));
    this.toEvening = el("button", { title: words.skipToEvening, click }, words.toEvening);
    return el(
      "header.bar",
      {},
      el("img", { src: "/icon.svg", alt: "" }),
      el("h1", {}, words.club, " ", el("small", {}, words.playground)),
      el("div.clock", {}, el("small", {}, words.clock), this.clock),
      el("div.skips", { role: "group", "aria-label": words.skip }, buttons, this.toEvening),
    );
  }

  #tick() {
    this.clock.textContent = formatTime(now(), "wt");
    tick();
  }

  #switchPerson(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!event.altKey || !step) return;
    event.preventDefault();
    this.show(this.people.at((this.people.indexOf(this.person) + step) % this.people.length));
  }
}

const has = (chat, person) => chat.members.some((member) => member.id === person);

async function request(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

let app;
let state;
for (;;) {
  try {
    state = await request(`/state?after=${state?.version}`);
  } catch {
    if (app) app.offline.hidden = false;
    state = null;
    await new Promise((resume) => setTimeout(resume, 1000));
    continue;
  }
  if (app && state.epoch !== app.epoch) {
    location.reload();
    break;
  }
  speak(state.language);
  setClock(state.now, state.offset);
  app ??= new App(state);
  app.chats = state.chats;
  app.guide.update(state.progress);
  app.toEvening.hidden = !state.progress.evening_at;
  app.offline.hidden = true;
  app.draw();
}
