// A finished deal: step through it with all hands open, and try a mistake again.
import { h, patch } from "../base/dom.js";
import { say } from "../base/words.js";
import { api } from "../club/api.js";
import { go } from "../club/routes.js";
import { closeSheet, confirmFirst, isSheetOpen, openSheet } from "../ui/sheet.js";
import { attempt, button, headerUnder, lines, link, once, setTitle, toast } from "../ui/widgets.js";
import { SecondTry } from "./second-try.js";
import { practicePath } from "./today.js";
import { marked, titleOf, unbroken, verdictWords } from "./verdicts.js";
import { openCloth, ROOMY, stepKeys } from "./viewer.js";

/** @import { Decision, ReviewPage, TryReply } from "../club/wire.js" */

const ASKING_MS = { waiting: 500, delayed: 4000 };

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} code
 * @param {string} [deal]
 * @param {string} [move] the number of a mistake to practise
 */
export async function reviewPage(root, signal, code, deal, move) {
  const path = `tables/${code}/reviews/${deal}`;
  const page = new Stepper(root, code, path, await api(path, {}));
  setTitle(page.review.title);
  root.classList.add("review-page");
  if (move) page.practise(+move);
  page.draw();
  addEventListener("keydown", (event) => page.stepByKey(event), { signal });
  ROOMY.addEventListener("change", () => page.draw(), { signal });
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

/** To the next mistake, or Home. */
function nextKey() {
  const next = async () => {
    const [mistake] = (await api("me/today")).practice;
    go(mistake ? practicePath(mistake) : "", true);
  };
  return button(say("next"), () => once(next), "in-header");
}

class Stepper {
  #at = 0;
  #hasBegun = false;
  #isPractice = false;
  /** @type {Set<number>} mistakes whose answers they have asked for, or found */
  #answered = new Set();
  /** @type {SecondTry | null} */
  #trying = null;
  /** @type {{reply: TryReply, cards: string[]} | null} the good move that they have just found */
  #found = null;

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

  /** @param {number} number of the move */
  practise(number) {
    const decision = this.review.decisions.find((each) => each.number === number);
    this.#isPractice = true;
    if (decision) this.#tryAgain(decision);
  }

  draw() {
    const trying = this.#trying;
    const stage = trying ? "trying" : this.#hasBegun ? "stepping" : "summary";
    const toSummary = button(
      say("page-review-summary"),
      () => this.#showSummary(),
      "in-header.to-summary",
    );
    const [path, place, title] = this.#isPractice
      ? ["", say("page-home"), say("page-practice")]
      : [`t/${this.code}`, say("page-review-back"), say("review")];
    const tool = this.#isPractice ? !trying && nextKey() : this.#hasBegun && toSummary;
    const hadFocus = this.root.contains(document.activeElement);
    patch(
      this.root,
      headerUnder(path, place, title, this.review.title, tool),
      h(
        `main.review.review-${stage}`,
        {},
        this.#board(),
        h(
          "div.verdict",
          { tabindex: 0, role: "group", "aria-label": say("page-review-verdicts") },
          trying ? trying.question() : [this.#comment(), this.#summary()],
        ),
        trying?.recalled(this.#seenSoFar()),
        h("div.review-keys", {}, trying ? this.#waysOut() : this.#steps()),
      ),
    );
    // Its attribute no longer moves a slider that has been touched.
    for (const slider of this.root.querySelectorAll("input")) slider.value = `${this.#at}`;
    if (hadFocus && !this.root.contains(document.activeElement)) this.#verdict?.focus();
  }

  /** @param {KeyboardEvent} event */
  stepByKey({ key, target, altKey }) {
    const to = this.#at + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? NaN);
    // A step would open the hands in the middle of a try.
    const isTaken = altKey || this.#trying || isSheetOpen() || target instanceof HTMLInputElement;
    if (!isTaken && this.review.positions[to]) this.#turnTo(to);
  }

  get #verdict() {
    return /** @type {HTMLElement | null} */ (this.root.querySelector(".verdict"));
  }

  get #decision() {
    return this.review.decisions.find(({ number }) => this.#hasBegun && number === this.#at);
  }

  /** @param {Decision} decision */
  #isOpen({ number, retry }) {
    return !retry || this.#answered.has(number);
  }

  #drawFromTheTop() {
    this.draw();
    for (const part of this.root.querySelectorAll(".review, .verdict")) part.scrollTo(0, 0);
  }

  /** @param {number} at */
  #turnTo(at) {
    [this.#at, this.#hasBegun, this.#trying, this.#found] = [at, true, null, null];
    this.#drawFromTheTop();
  }

  #showSummary() {
    [this.#at, this.#hasBegun, this.#trying, this.#found] = [0, false, null, null];
    this.#drawFromTheTop();
  }

  /** @param {Decision} decision */
  #tryAgain(decision) {
    const { number, retry } = decision;
    if (!retry || this.#isOpen(decision)) return this.#turnTo(number);
    /** @type {SecondTry} */
    const trying = new SecondTry(
      decision,
      retry,
      (move, cards) => once(() => this.#judge(trying, move, cards)),
      () => this.draw(),
    );
    [this.#at, this.#hasBegun, this.#trying, this.#found] = [number, true, trying, null];
    this.#drawFromTheTop();
  }

  /**
   * @param {SecondTry} trying
   * @param {string} move
   * @param {string[]} cards
   */
  async #judge(trying, move, cards) {
    /** @type {TryReply} */
    const reply = await api(`${this.path}/try`, { number: trying.decision.number, move });
    if (trying !== this.#trying) return;
    if (reply.is_good) return this.#reveal({ reply, cards });
    trying.reply = reply;
    this.draw();
    this.root.querySelector(".verdict-words")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {{reply: TryReply, cards: string[]} | null} found */
  #reveal(found) {
    // It only decides when the mistake is offered again.
    if (this.#isPractice && !found)
      api(`${this.path}/give-up`, { number: this.#at }).catch(() => {});
    this.#answered.add(this.#at);
    [this.#trying, this.#found] = [null, found];
    this.#drawFromTheTop();
  }

  #board() {
    const { seat, positions } = this.review;
    const [position, decision] = [positions[this.#at], this.#decision];
    const played = decision?.cards;
    if (this.#trying) {
      const known = { ...position, zones: this.#trying.retry.zones };
      return openCloth(known, seat, { played }, this.#trying.alternatives());
    }
    const best = decision && this.#isOpen(decision) ? decision.best : [];
    const found = this.#found?.cards ?? [];
    const tried = found.every((card) => best.includes(card)) ? [] : found;
    return openCloth(position, seat, { played, best, tried });
  }

  #place() {
    return say("page-review-step", { move: this.#at, moves: this.review.positions.length - 1 });
  }

  #seenSoFar() {
    const { positions, first_play } = this.review;
    return positions.slice(first_play + 1, this.#at + 1).map(({ told }) => told);
  }

  #comment() {
    if (!this.#hasBegun) return null;
    const [decision, found] = [this.#decision, this.#found];
    const told = this.review.positions[this.#at].told || say("page-review-start");
    if (!decision) {
      const words = [h("p.step", {}, told), this.#at > 0 && h("p.small", {}, this.#place())];
      return h("div.verdict-words", { role: "status" }, words);
    }
    const isOpen = this.#isOpen(decision);
    const keys = [
      button(say("page-review-try"), () => this.#tryAgain(decision), "primary"),
      button(say("page-review-answer"), () => this.#reveal(null)),
    ];
    return h(
      "div.stack",
      {},
      h("div.verdict-words", { role: "status" }, verdictWords(decision, isOpen, found?.reply)),
      !isOpen && h("div.keys.either", {}, keys),
    );
  }

  #summary() {
    const { state, notes, told, decisions } = this.review;
    const waiting = state !== "ready" && say(`page-review-${state}`);
    const worth = told.flatMap((number) => decisions.filter((each) => each.number === number));
    const keys = worth.map((decision) =>
      h(
        "button.key.told",
        {
          type: "button",
          onclick: () => this.#tryAgain(decision),
          "aria-current": decision === this.#decision,
        },
        marked("b", decision.mark, titleOf(decision)),
        h("span", {}, ` ${unbroken(decision.faced)}`),
      ),
    );
    const figures = h("p.figures", { role: "status" }, waiting || notes[0]);
    return h("div.stack.review-rest", {}, figures, keys, this.#ways());
  }

  #waysOut() {
    const stop = () => (this.#isPractice ? go("", true) : this.#turnTo(this.#at));
    const back = button(say("page-review-stop-trying"), stop);
    const reveal = button(say("page-review-answer"), () => this.#reveal(null));
    return h("div.keys.either", { key: "trying" }, back, reveal);
  }

  #steps() {
    const { positions, decisions } = this.review;
    const last = positions.length - 1;
    const next = decisions.find(({ number }) => number > this.#at - +!this.#hasBegun);
    const own = button(say("page-review-next-own"), () => next && this.#turnTo(next.number), "", {
      "aria-disabled": !next,
    });
    const marks = decisions.map(({ number, mark }) =>
      h(`i.mark-${mark}`, { style: `left:${(100 * number) / last}%` }),
    );
    const slider = h("input", {
      type: "range",
      max: last,
      "aria-label": this.#place(),
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        this.#turnTo(+target.value),
    });
    return [
      h("div.timeline", {}, h("div", {}, marks), slider),
      stepKeys(this.#at, last, (to) => this.#turnTo(to), own),
    ];
  }

  #handSheet() {
    /** @param {string} circle */
    const hand = (circle) =>
      once(async () => {
        await api(`${this.path}/hand`, { circle });
        this.review.to_hand = this.review.to_hand.filter(([code]) => code !== circle);
        this.review.may_show = false;
        closeSheet();
        this.draw();
        toast(say("deal-handed"));
      });
    openSheet(say("hand-deal"), () => [
      h("p", {}, say("hand-about")),
      ...this.review.to_hand.map(([code, name]) => button(name, () => hand(code), "primary")),
    ]);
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
        this.review.to_hand.length > 0 && button(say("hand-deal"), () => this.#handSheet()),
        link(`t/${this.code}`, say("page-review-back"), "key"),
      ),
      lines(notes.slice(1), "small"),
    );
  }
}
