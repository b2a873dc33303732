// The buttons that lead to signing in, whose sheets are fetched only when one is pressed.
import { say } from "../base/words.js";
import { app } from "../club/app.js";
import { button } from "../ui/widgets.js";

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
export function remindKey(word = "page-get-called") {
  const open = async () => (await import("./sign-in.js")).signInSheet(true);
  return (!!app.name || CAN_CALL) && button(say(word), app.name ? app.askToWrite : open);
}
