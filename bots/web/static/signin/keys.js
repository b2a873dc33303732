// The buttons that lead to signing in, whose sheets are fetched only when one is pressed.
import { say } from "../base/words.js";
import { app } from "../club/app.js";
import { closeSheet } from "../ui/sheet.js";
import { button } from "../ui/widgets.js";
import { mayOfferPush, pushSheet } from "./push.js";

const WAYS = (document.documentElement.dataset.ways ?? "").split(" ").filter(Boolean);
const CAN_CALL = WAYS.some((way) => ["telegram", "vk", "email"].includes(way));

/**
 * Nothing, in a club with no way to sign in.
 * @param {string} word
 * @param {string} [look]
 */
export function signInKey(word, look = "") {
  const open = async () => (await import("./sign-in.js")).signInSheet();
  return WAYS.length > 0 && button(say(word), open, look);
}

/** For someone whom the club cannot call to their turn, or to an evening. */
export function remindKey(word = "page-get-called", about = "page-push-for-turns") {
  if (mayOfferPush()) return button(say(word), () => remindSheet(say(word), say(about)));
  return (!!app.name || CAN_CALL) && button(say(word), app.name ? app.askToWrite : otherWays);
}

/**
 * Notifications come first, since they need no account.
 * @param {string} title
 * @param {string} about
 */
export function remindSheet(title, about) {
  const others = CAN_CALL && button(say("page-push-other-ways"), otherWays);
  pushSheet(title, about, others, button(say("page-push-not-now"), closeSheet));
}

async function otherWays() {
  (await import("./sign-in.js")).signInSheet(true);
}
