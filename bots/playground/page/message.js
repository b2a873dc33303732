// One message: its bubble and its buttons.

import { formatTime } from "./clock.js";
import { colour, el, icon, iconButton } from "./dom.js";
import { plainText, richText } from "./text.js";
import { words } from "./words.js";

export const author = (message) => message.sender?.name ?? words.club;

export function summary(message, messenger) {
  return plainText(message, messenger) || message.file?.name || words.picture;
}

export function quote(message, messenger) {
  const text = el("span", {}, summary(message, messenger));
  return el("blockquote", {}, el("b", {}, author(message)), text);
}

export function drawMessage(node, message, chat, actions) {
  const { sender, picture, file, replyTo } = message;
  const name = `div.author.${sender ? colour(sender.id) : "bot"}`;
  const bubble = el(
    "div.bubble",
    {},
    chat.isGroup && el(name, {}, author(message)),
    replyTo && quote(replyTo, chat.messenger),
    picture && drawPicture(picture, node.querySelector("img")),
    file && drawFile(file),
    el("p.text", {}, richText(message, chat.messenger, actions)),
    el(
      "span.meta",
      {},
      message.silent &&
        el(
          "span",
          { role: "img", "aria-label": words.silent, title: words.silent },
          icon("silent"),
        ),
      message.edits > 0 && el("span", {}, words.edited),
      el("time", { title: formatTime(message.date, "wDt") }, formatTime(message.date, "t")),
    ),
  );
  const rows = message.buttons.map((row) =>
    el(
      "div.row",
      {},
      row.map((button) => drawButton(button, message, actions)),
    ),
  );
  node.classList.toggle("wide", rows.length > 0 || Boolean(picture));
  node.replaceChildren(
    bubble,
    iconButton("reply", words.reply, { click: () => actions.reply(message) }),
    ...(rows.length ? [el("div.keyboard", { role: "group", keydown: moveFocus }, rows)] : []),
  );
}

// An image element shows its old picture until the new one has loaded, so an edit does not blink.
function drawPicture({ url, width, height }, shown) {
  return Object.assign(shown ?? el("img", { alt: words.picture }), { src: url, width, height });
}

function drawFile({ url, name, size }) {
  const weight = el("small", {}, `${Math.ceil(size / 1000)} ${words.kilobytes}`);
  return el("a.file", { href: url, download: name }, icon("file"), el("span", {}, name, weight));
}

function drawButton(button, message, actions) {
  async function click({ currentTarget: node }) {
    node.setAttribute("aria-busy", "true");
    await (button.url ? actions.open(button.url, button.is_app) : actions.press(message, button));
    node.removeAttribute("aria-busy");
  }
  const attributes = { type: "button", "data-style": button.style, title: button.url, click };
  return el(button.url ? "button.link" : "button", attributes, button.label);
}

function moveFocus(event) {
  if (event.altKey) return;
  const { target, currentTarget: keyboard } = event;
  const all = [...keyboard.querySelectorAll("button")];
  const column = [...target.parentNode.children].indexOf(target);
  const within = (row) => row?.children[Math.min(column, row.children.length - 1)];
  const next = {
    ArrowLeft: all[all.indexOf(target) - 1],
    ArrowRight: all[all.indexOf(target) + 1],
    ArrowUp: within(target.parentNode.previousElementSibling),
    ArrowDown: within(target.parentNode.nextElementSibling),
  }[event.key];
  if (next) {
    event.preventDefault();
    next.focus();
  }
}
