// What there is to play alone today, as Home and a circle list it.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { ROOT } from "../club/api.js";
import { cardPicture } from "../ui/cards.js";
import { icon } from "../ui/widgets.js";
import { entries } from "./scene.js";

/** @import { ListedDeal, Today, ToPractise } from "../club/wire.js" */

const BACKS = [null, null, null];

/**
 * @param {string} path
 * @param {(string | null)[]} cards null for a back
 * @param {string[]} words a title, what to do, and more about it
 */
function cardsLink(path, cards, [title, standing, about]) {
  return h(
    "a.entry",
    { href: ROOT + path, key: path },
    fan(cards),
    h(
      "span.entry-words",
      {},
      h("b", {}, title),
      h("span.standing", {}, standing),
      h("span.small", {}, about),
    ),
    icon("next"),
  );
}

/** @param {(string | null)[]} cards */
const fan = (cards) =>
  h(
    "span.fan",
    {},
    cards.map((card) => cardPicture(card, true)),
  );

/** @param {ListedDeal} deal */
export function dealLink({ id, title, about, progress }) {
  return cardsLink(id ? `d/${id}` : "daily", BACKS, [title, say(`deal-${progress}`), about]);
}

/** @param {ToPractise} mistake */
export const practicePath = ({ code, deal, number }) => `t/${code}/practice/${deal}-${number}`;

/** @param {ToPractise} mistake */
function practiceLink(mistake) {
  const { cards, faced, title } = mistake;
  const words = [say("page-practice"), faced[0].toUpperCase() + faced.slice(1), title];
  return cardsLink(practicePath(mistake), cards.length ? cards : [null], words);
}

/** @param {Today | null} mine */
export function forToday(mine) {
  const words = [say("page-daily"), say("deal-new"), say("daily-about")];
  const deals = mine?.deals.map(dealLink) ?? [cardsLink("daily", BACKS, words)];
  return entries(say("page-today"), [...deals, ...(mine?.practice ?? []).map(practiceLink)]);
}
