// A message's text with its formatting. Entities count UTF-16 units, as JavaScript does.

import { formatTime } from "./clock.js";
import { el } from "./dom.js";

const TAGS = {
  bold: "strong",
  italic: "em",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "code",
  text_mention: "span.mention",
};
const VK_MENTION = /\[(?:id|club)\d+\|([^\]]+)\]/g;
const LINK = /(?:https?:\/\/|\b(?:t|vk)\.me\/)[^\s]*[^\s.,;:!?)»]/g;
const COMMAND = /(?<![^\s(«])\/[a-z]\w*(?:@\w+)?/gi;

export function plainText(message, messenger) {
  return messenger === "vk" ? message.text.replace(VK_MENTION, "$1") : message.text;
}

export function richText(message, messenger, actions) {
  const { text } = message;
  const found = (pattern, type) =>
    [...text.matchAll(pattern)].map((match) => ({
      type,
      offset: match.index,
      length: match[0].length,
      name: match[1],
    }));
  // What the apps pick out of plain text by themselves.
  const entities = [
    ...message.entities,
    ...found(LINK, "url"),
    ...(messenger === "vk" ? found(VK_MENTION, "vk_mention") : found(COMMAND, "bot_command")),
  ].sort((one, other) => one.offset - other.offset || other.length - one.length);

  function between(start, end) {
    const nodes = [];
    while (entities.length && entities[0].offset < end) {
      const entity = entities.shift();
      const from = Math.max(start, entity.offset);
      const to = Math.min(end, entity.offset + entity.length);
      if (from >= to) continue;
      nodes.push(text.slice(start, from));
      nodes.push(wrap(entity, text.slice(from, to), between(from, to), actions));
      start = to;
    }
    return [...nodes, text.slice(start, end)];
  }
  return between(0, text.length);
}

function wrap(entity, source, children, actions) {
  switch (entity.type) {
    case "url":
    case "text_link":
      return link(entity.url ?? source, children, () => actions.open(entity.url ?? source));
    case "bot_command":
      return link(null, children, () => actions.say(source));
    case "vk_mention":
      return el("span.mention", {}, entity.name);
    case "date_time": {
      const { unix_time: time, date_time_format: format } = entity;
      const attributes = {
        title: formatTime(time, "wDt"),
        "data-relative": format === "r" && time,
      };
      return el("time", attributes, format ? formatTime(time, format) : children);
    }
    default:
      return el(TAGS[entity.type] ?? "span", {}, children);
  }
}

// The address stays out of href: on the real messenger it would be somebody else's bot.
function link(title, children, follow) {
  const click = (event) => {
    event.preventDefault();
    event.stopPropagation();
    follow();
  };
  return el("a", { href: "#", title, click }, children);
}
