// The page as a Mini App: who launched it, the messenger's colours, and leave to write.

import { recall, remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { api, greet, Refusal, ROOT, SHUT, signIn, zone } from "./api.js";
import { app } from "./app.js";
import { openOutside } from "./records.js";

/** @typedef {Record<string, string | undefined>} Theme in Telegram's names */

/** @type {any} with whatever the messenger's own app has put there */
const outside = window;
const html = document.documentElement;
/** @type {Record<string, Theme>} */
const VK_THEMES = {
  light: theme("#ffffff", "#ebedf0", "#000000", "#2688eb"),
  dark: theme("#19191a", "#0a0a0a", "#e1e3e6", "#529ef4"),
};
const COLOURS = {
  bg_color: "--panel",
  secondary_bg_color: "--ground",
  text_color: "--ink",
  button_color: "--brand",
};

/** @param {string[]} colours */
function theme(...[bg_color, secondary_bg_color, text_color, button_color]) {
  return { bg_color, secondary_bg_color, text_color, button_color };
}

export function launch() {
  const [query, hash] = [location.search.slice(1), location.hash.slice(1)];
  const given = new URLSearchParams(hash);
  const data = given.get("tgWebAppData");
  const name = data ? "telegram" : query.includes("vk_app_id=") ? "vk" : "";
  const code = data ? new URLSearchParams(data).get("start_param") : name && hash;
  const path = code && /^\w+$/.test(code) ? `${ROOT}t/${code}` : location.pathname;
  history.replaceState(null, "", path);
  // In a browser's own tab, launch data could only be somebody else's.
  if (parent === window && !nativeBridge()) {
    if (recall("app", true)) signIn("", true);
    return remember("app", "", true);
  }
  app.name = name || recall("app", true);
  remember("app", app.name, true);
  app.enter = reopenFromChat;
  app.download = openOutside;
  if (name) {
    signIn("");
    app.enter = () => enter(data ? { init_data: data } : { launch_params: query });
    remember("theme", given.get("tgWebAppThemeParams") ?? "", true);
  }
  (app.name === "telegram" ? inTelegram : inVk)();
}

function nativeBridge() {
  const { TelegramWebviewProxy, AndroidBridge, ReactNativeWebView, webkit } = outside;
  const onIos = webkit?.messageHandlers?.VKWebAppInit;
  return TelegramWebviewProxy || AndroidBridge || ReactNativeWebView || onIos;
}

async function reopenFromChat() {
  throw new Refusal(say("page-reopen"), SHUT);
}

/** @param {object} proof */
async function enter(proof) {
  try {
    const { token, bot } = await api(`sessions/${app.name}`, { ...proof, zone: zone() });
    signIn(token);
    remember("bot", bot, true);
  } catch (error) {
    throw error instanceof Refusal && error.status === 401
      ? new Refusal(error.message, SHUT)
      : error;
  }
  // Or ending this session, or being forgotten, would be undone at once.
  app.enter = reopenFromChat;
  await greet();
}

function inTelegram() {
  /** @type {(eventType: string, eventData?: object) => void} */
  const send = (eventType, eventData = {}) =>
    outside.TelegramWebviewProxy
      ? outside.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData))
      : parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  /** @type {(type: string, data: any) => void} */
  const hear = (type, data) => {
    if (type === "theme_changed") paint(data.theme_params);
    if (type === "visibility_changed") setHidden(!data.is_visible);
    if (type === "write_access_requested" && data.status === "allowed") mayWrite();
  };
  outside.Telegram = { WebView: { receiveEvent: hear } };
  fromParent((message) => {
    const { eventType, eventData } = parsed(message);
    hear(eventType, eventData);
  });
  app.askToWrite = async () => send("web_app_request_write_access");
  paint(parsed(recall("theme", true)));
  send("web_app_ready");
  send("web_app_expand");
  send("web_app_request_theme");
  // Dragging a card must not drag the app away.
  send("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}

function inVk() {
  /** @type {(handler: string, params?: object) => void} */
  const send = (handler, params = {}) => {
    const { AndroidBridge: android, webkit, ReactNativeWebView: shell } = outside;
    const ios = webkit?.messageHandlers?.[handler];
    if (android) android[handler]?.(JSON.stringify(params));
    else if (ios) ios.postMessage(params);
    else if (shell) shell.postMessage(JSON.stringify({ handler, params }));
    else parent.postMessage({ handler, params, type: "vk-connect" }, "*");
  };
  /** @param {{type?: string, data?: any}} event */
  const hear = ({ type, data }) => {
    if (type === "VKWebAppUpdateConfig") {
      const isDark = /dark|space_gray/.test(data.appearance ?? data.scheme);
      paint(VK_THEMES[isDark ? "dark" : "light"]);
    }
    if (type === "VKWebAppViewHide") setHidden(true);
    if (type === "VKWebAppViewRestore") setHidden(false);
    if (type === "VKWebAppAllowMessagesFromGroupResult") mayWrite();
  };
  addEventListener("VKWebAppEvent", (/** @type {any} */ event) => hear(event.detail));
  fromParent((message) => hear(parsed(message)));
  app.askToWrite = async () =>
    send("VKWebAppAllowMessagesFromGroup", { group_id: +recall("bot", true) });
  // On a phone, VK lays its own two buttons over the top right corner.
  html.classList.toggle("under-vk", parent === window);
  send("VKWebAppInit");
}

/** @param {(message: unknown) => void} listener */
function fromParent(listener) {
  addEventListener("message", ({ source, data }) => source === parent && listener(data));
}

/**
 * @param {unknown} message
 * @returns {any}
 */
function parsed(message) {
  try {
    return (typeof message === "string" ? JSON.parse(message) : message) ?? {};
  } catch {
    return {};
  }
}

/** @param {Theme} given */
function paint(given) {
  /** @type {Theme} */
  const colours = { secondary_bg_color: given.bg_color, ...given };
  if (!Object.keys(COLOURS).every((key) => /^#[\da-f]{6}$/i.test(colours[key] ?? ""))) return;
  for (const [key, name] of Object.entries(COLOURS)) {
    html.style.setProperty(name, colours[key] ?? "");
  }
  const green = parseInt(given.bg_color?.slice(3, 5) ?? "", 16);
  html.style.colorScheme = green < 128 ? "dark" : "light";
  html.classList.add("themed");
}

/** @param {boolean} isHidden */
function setHidden(isHidden) {
  app.isHidden = isHidden;
  document.dispatchEvent(new Event("visibilitychange"));
}

function mayWrite() {
  api("me/accounts/may-write", {}).catch(() => {}); // the messenger tells the bot too
}
