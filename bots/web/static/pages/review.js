// A finished deal: step through it with all hands open, and try a mistake again.
import { h, patch } from "../base/dom.js";
import { say } from "../base/words.js";
import { api } from "../club/api.js";
import { go } from "../club/routes.js";
import { cardPicture, spoken } from "../ui/cards.js";
import { confirmFirst, isSheetOpen } from "../ui/sheet.js";
import { attempt, button, headerUnder, lines, link, once, setTitle, toast } from "../ui/widgets.js";
import { openCloth, stepKeys } from "./viewer.js";

/** @import { Decision, Retry, ReviewPage } from "../club/wire.js" */

const ASKING_MS = { waiting: 500, delayed: 4000 };

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} code
 * @param {string} deal
 */
export async function reviewPage(root, signal, code, deal) {
  const path = `tables/${code}/reviews/${deal}`;
  const page = new Stepper(root, code, path, await api(path, {}));
  setTitle(page.review.title);
  page.draw();
  addEventListener("keydown", (event) => page.stepByKey(event), { signal });
  while (page.review.state !== "ready") {
    const pause = ASKING_MS[page.review.state];
    await new Promise((done) => setTimeout(done, pause));
    if (signal.aborted) return;
    // Whatever fails now is asked again, and the cards can be looked at meanwhile.
    const now = await api(`${path}/progress`).catch(() => ({ waiting: true, delayed: true }));
    if (now.waiting) page.review.state = now.delayed ? "delayed" : "waiting";
    else page.review = await api(path, {});
    page.draw();
  }
}

class Stepper {
  #at = 0;
  #hasBegun = false;
  /** @type {Set<number>} mistakes whose answers they have asked for, or found */
  #answered = new Set();
  /** @type {string[] | null} the cards chosen so far, while they try again */
  #trying = null;
  #reply = "";

  /**
   * @param {Element} root
   * @param {string} code
   * @param {string} path
   * @param {ReviewPage} review
   */
  constructor(root, code, path, review) {
    this.root = root;
    this.code = code;
    this.path = path;
    this.review = review;
  }

  draw() {
    const { title, seat, positions, decisions } = this.review;
    const decision = decisions.find(({ number }) => this.#hasBegun && number === this.#at);
    const isOpen = !!decision && (!decision.retry || this.#answered.has(this.#at));
    const isBlind = !!this.#trying;
    const sight = {
      own: seat,
      isBlind,
      isChoosing: !!decision?.retry?.choose,
      played: isBlind ? [] : decision?.cards,
      best: isOpen ? decision.best : [],
    };
    patch(
      this.root,
      headerUnder(`t/${this.code}`, say("page-review-back"), say("review"), title),
      h(
        "main.column.review",
        {},
        openCloth(positions[this.#at], sight),
        h(
          "section.stepper",
          {},
          this.#hasBegun ? this.#comment(decision, isOpen) : this.#worthALook(),
          this.#steps(),
        ),
        isBlind ? this.#soFar() : this.#hasBegun && h("section", {}, this.#worthALook()),
        this.#ways(),
      ),
    );
    // Its attribute no longer moves a slider that has been touched.
    for (const slider of this.root.querySelectorAll("input")) slider.value = `${this.#at}`;
  }

  /** @param {KeyboardEvent} event */
  stepByKey({ key, target, altKey }) {
    const to = this.#at + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? NaN);
    const isTaken = altKey || isSheetOpen() || target instanceof HTMLInputElement;
    if (!isTaken && this.review.positions[to]) this.#turnTo(to);
  }

  /** @param {number} at */
  #turnTo(at, isTrying = false) {
    [this.#at, this.#trying, this.#reply] = [at, isTrying ? [] : null, ""];
    this.#hasBegun = true;
    this.draw();
    this.root.querySelector(".open-cloth")?.scrollIntoView({ block: "nearest" });
  }

  /** The master's answer rests on these too. */
  #soFar() {
    const { positions, first_play } = this.review;
    const told = positions.slice(first_play + 1, this.#at + 1).map((each) => each.told);
    const heading = h("h2", {}, say("page-review-so-far"));
    return told.length > 0 && h("section", {}, heading, lines(told.reverse(), "small"));
  }

  #worthALook() {
    const { state, notes, told, decisions } = this.review;
    const waiting = state !== "ready" && say(`page-review-${state}`);
    const keys = told.flatMap((number) => decisions.filter((each) => each.number === number));
    return h(
      "div.comment",
      {},
      h("p.figures", { role: "status" }, waiting || notes[0]),
      ...keys.map(({ number, title, faced, retry }) =>
        button(
          `${title} · ${faced}`,
          () => this.#turnTo(number, !!retry && !this.#answered.has(number)),
          "told",
        ),
      ),
    );
  }

  /**
   * @param {Decision | undefined} decision
   * @param {boolean} isOpen
   */
  #comment(decision, isOpen) {
    const told = this.review.positions[this.#at].told || say("page-review-start");
    if (!decision) return h("div.comment", { role: "status" }, h("p", {}, told));
    const { title, faced, played, answer, retry } = decision;
    const reveal = button(say("page-review-answer"), () => this.#reveal(""));
    if (this.#trying && retry) {
      const back = button(say("page-review-stop-trying"), () => this.#turnTo(this.#at));
      return h(
        "div.comment",
        { role: "status" },
        h("p.small", {}, `${title} · ${faced}. ${played}`),
        h("p", {}, this.#reply || say("page-review-ask")),
        this.#choices(retry, this.#trying, [back, reveal]),
      );
    }
    const again = button(say("page-review-try"), () => this.#turnTo(this.#at, true), "primary");
    return h(
      "div.comment",
      { role: "status" },
      h("p.small", {}, this.#reply || told),
      h("p", {}, h("b", {}, title), ` · ${faced}`),
      lines([[played, ...(isOpen ? answer : [])].join(" ")]),
      !isOpen && h("div.keys", {}, again, reveal),
    );
  }

  /**
   * @param {Retry} retry
   * @param {string[]} chosen
   * @param {HTMLElement[]} ways
   */
  #choices({ moves, verb, among, choose }, chosen, ways) {
    /** @type {(cards: string[], onclick: () => unknown, isOn?: boolean) => HTMLElement} */
    const cardKey = (cards, onclick, isOn) => {
      const name = h("span.unseen", {}, spoken(cards[0]));
      const count = cards.length > 1 && h("b", {}, `×${cards.length}`);
      const props = { onclick, "aria-pressed": isOn };
      return h("button.cards", props, cardPicture(cards[0], true), name, count);
    };
    /** @param {string} card */
    const tick = (card) => {
      const others = chosen.filter((each) => each !== card);
      this.#trying = others.length < chosen.length ? others : [...chosen, card].slice(-choose);
      this.draw();
    };
    const isWhole = chosen.length === choose;
    const confirm = () => isWhole && this.#try([verb, ...chosen].join(" "));
    return h(
      "div.stack",
      {},
      h(
        "div.alternatives",
        {},
        among.map((card) => cardKey([card], () => tick(card), chosen.includes(card))),
        moves.map(({ move, cards, label }) =>
          cards.length
            ? cardKey(cards, () => this.#try(move))
            : button(label, () => this.#try(move)),
        ),
      ),
      h(
        "div.keys",
        {},
        choose > 0 &&
          button(say("page-review-confirm"), confirm, "primary", { "aria-disabled": !isWhole }),
        ways,
      ),
    );
  }

  /** @param {string} move */
  #try(move) {
    const number = this.#at;
    return once(async () => {
      const { is_good, text } = await api(`${this.path}/try`, { number, move });
      if (number !== this.#at || !this.#trying) return;
      if (is_good) return this.#reveal(text);
      this.#reply = text;
      this.draw();
    });
  }

  /** @param {string} reply */
  #reveal(reply) {
    this.#answered.add(this.#at);
    [this.#trying, this.#reply] = [null, reply];
    this.draw();
  }

  #steps() {
    if (this.#trying) return null;
    const { positions, decisions } = this.review;
    const last = positions.length - 1;
    const next = decisions.find(({ number }) => number > this.#at - +!this.#hasBegun);
    const own = button(say("page-review-next-own"), () => next && this.#turnTo(next.number), "", {
      "aria-disabled": !next,
    });
    const marks = decisions.map(({ number, mark }) =>
      h(`i.${mark}`, { style: `left:${(100 * number) / last}%` }),
    );
    const slider = h("input", {
      type: "range",
      max: last,
      "aria-label": say("page-review-step", { move: this.#at, moves: last }),
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        this.#turnTo(+target.value),
    });
    return h(
      "div.stack",
      {},
      h("div.timeline", {}, h("div", {}, marks), slider),
      stepKeys(this.#at, last, (to) => this.#turnTo(to), decisions.length > 0 && own),
    );
  }

  #ways() {
    const { neighbours, may_show, notes } = this.review;
    const post = () =>
      attempt(async () => {
        await api(`${this.path}/show`, {});
        this.review.may_show = false;
        this.draw();
        toast(say("deal-shown"));
      });
    /** @type {[string, string]} */
    const answers = [say("show-deal"), say("page-review-not-now")];
    const ask = () => confirmFirst(answers[0], say("page-review-show-ask"), answers, post);
    return h(
      "div.stack",
      {},
      h(
        "div.keys",
        {},
        neighbours.map((deal) =>
          button(say("page-deal", { deal }), () => go(`t/${this.code}/review/${deal}`, true)),
        ),
        may_show && button(answers[0], ask),
        link(`t/${this.code}`, say("page-review-back"), "key"),
      ),
      lines(notes.slice(1), "small"),
    );
  }
}
