// Events in words, for the bar and for a screen reader.

import { say } from "../../base/words.js";
import { written } from "../../ui/cards.js";
import { nameOf } from "../../ui/widgets.js";

/** @import { Frame } from "./frames.js" */
/** @import { Event, View } from "../../club/wire.js" */

/**
 * @param {View} view
 * @param {Event} event
 * @param {(cards: string[]) => string} [write]
 */
export function tell(view, event, write = written) {
  const { verb, by: voice, name } = event;
  const cards = write(event.cards);
  if (verb === "begin") return "";
  if (verb === "pass") return say("hearts-passed", { voice, cards });
  if (verb === "up") return voice === "for-you" ? say("vandtia-event-up", { cards }) : "";
  if (view.board?.pile === null) return `${name}: ${cards}`;
  const failed = event.taker !== undefined && event.cards.length ? "-fails" : "";
  const why = whyItFailed(event, write);
  const taken = say("card-count", { count: event.swept ?? 0 });
  return [
    say(`vandtia-event-${verb}${failed}`, { voice, name, cards, taken, why }),
    voice !== "you" && whyTaken(event, write),
    event.burnt && say("vandtia-burns", { count: event.swept ?? 0 }),
    event.out && say("vandtia-out"),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Event} event
 * @param {(cards: string[]) => string} write
 */
function whyItFailed({ under }, write) {
  return under ? say("vandtia-why-low", { card: write([under]) }) : say("vandtia-why-last");
}

/**
 * @param {Event} event
 * @param {(cards: string[]) => string} write
 */
function whyTaken({ cause, under }, write) {
  return cause ? `— ${say(`vandtia-cause-${cause}`, { card: write(under ? [under] : []) })}` : "";
}

/**
 * The latest move of another's, and before it whoever went out since the reader's own.
 * @param {View} view
 */
export function othersLately(view) {
  const events = view.board?.events ?? [];
  return events
    .filter((event) => event === events.at(-1) || (event.out && event.number >= view.seen))
    .filter(({ by }) => by === "other")
    .map((event) => tell(view, event));
}

/**
 * @param {View} view
 * @param {Event} event
 */
export function tellTrick(view, { taker, points = 0 }) {
  if (taker === undefined || view.board?.pile !== null) return "";
  return say("page-trick", { name: nameOf(view.seats[taker]), you: taker === view.seat, points });
}

/**
 * Every move that was made for the reader since their own last one.
 * @param {View} view
 * @param {Frame} frame
 */
export function madeForYou(view, frame) {
  const events = (view.board?.events ?? []).filter(
    ({ by, number }) => by === "for-you" && number >= view.seen && number < frame.moves,
  );
  const brief = events.map((event) => {
    const cards = written(event.cards);
    if (event.verb === "pass") return say("hearts-move-pass", { cards });
    if (event.verb === "play") return cards;
    const failed = event.taker !== undefined && event.cards.length ? "-fails" : "";
    const values = { cards, count: event.swept ?? 0, why: whyItFailed(event, written) };
    return `${say(`vandtia-brief-${event.verb}${failed}`, values)} ${whyTaken(event, written)}`.trim();
  });
  return brief.length ? `${say("for-you")}: ${brief.join(", ")}` : "";
}

/**
 * What is worth a banner.
 * @param {Frame} frame
 */
export function moment({ event, isSweep }) {
  if (!event) return "";
  if (event.moment === "moon") return isSweep ? say("page-moon") : "";
  if (isSweep) return event.burnt ? say("page-burn") : "";
  if (event.out && event.verb !== "begin") return say("vandtia-out");
  return event.moment === "queen" ? say("page-queen") : "";
}
