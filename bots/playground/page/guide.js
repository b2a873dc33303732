// The hint above the chats: the next step towards an evening, and a button that takes it.

import { now, weekday } from "./clock.js";
import { el, iconButton } from "./dom.js";
import { words } from "./words.js";

// Far enough ahead for the club to ask who is coming.
const AHEAD = 4 * 86400;

export class Guide {
  #progress;

  constructor(app) {
    this.app = app;
    this.count = el("small");
    this.text = el("p", { "aria-live": "polite" });
    this.button = el("button.next", { click: () => this.#take() });
    this.node = el(
      "div.guide",
      { role: "group", "aria-label": words.guide, hidden: sessionStorage.getItem("unguided") },
      this.text,
      this.count,
      this.button,
      iconButton("close", words.hideGuide, { click: () => this.toggle(false) }),
    );
  }

  update(progress) {
    if (progress.stage !== this.#progress?.stage) {
      const stages = Object.keys(words.hints);
      const [text, label] = words.hints[progress.stage];
      this.count.textContent = words.step(stages.indexOf(progress.stage) + 1, stages.length);
      this.text.textContent = text;
      this.button.textContent = label;
    }
    this.#progress = progress;
  }

  toggle(isShown) {
    this.node.hidden = !isShown;
    if (isShown) sessionStorage.removeItem("unguided");
    else sessionStorage.setItem("unguided", "yes");
    if (isShown) this.button.focus();
  }

  async #take() {
    if (this.button.hasAttribute("aria-busy")) return;
    this.button.setAttribute("aria-busy", "true");
    await this.#shortcut().finally(() => this.button.removeAttribute("aria-busy"));
  }

  async #shortcut() {
    const { app } = this;
    const { stage, code, link, keeper } = this.#progress;
    const pane = app.show(app.chats[0].id);
    switch (stage) {
      case "plan":
        return pane.say(words.planCommand[weekday(now() + AHEAD)]);
      case "link":
        await app.open(link, pane);
        app.panes.get(app.person).toast("");
        return app.panes.get(app.person).say(words.hello);
      case "others":
        for (const person of app.people) await app.panes.get(person).say(`/join ${code}`);
        return;
      case "group":
        return app.show(app.chats.findLast((chat) => chat.isGroup).id).say(`/join ${code}`);
      case "agree":
        return app.show(app.panes.has(Number(keeper)) ? Number(keeper) : app.person).say("/circle");
      case "question":
      case "hour":
        return app.post("/skip", { to: stage === "hour" ? "evening" : stage }, pane);
      case "here":
        return app.post("/bring-everyone", {}, pane);
      case "play":
        return app.post("/play-out", {}, pane);
      default:
        // The hint names a button of the circle's screen, which this brings to the bottom.
        return pane.say("/circle");
    }
  }
}
