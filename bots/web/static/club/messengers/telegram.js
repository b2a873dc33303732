// Telegram's side of a Mini App.

import { recall, remember } from "../../base/stored.js";
import { app } from "../app.js";
import { goBack, mayGoBack, reopen } from "../routes.js";
import { enterBy, noteMayWrite } from "./session.js";
import {
  fromParent,
  isFramed,
  keepClearOf,
  outside,
  parsed,
  roomColour,
  setDark,
  setHidden,
} from "./window.js";

const FIRST_TO_DOWNLOAD = 8; // its version

// The phone's own bars, and Telegram's inside those.
const edges = { safe: {}, content: {} };

/** @type {Record<string, (data: any) => unknown>} */
const EVENTS = {
  theme_changed: (data) => paint(data.theme_params),
  visibility_changed: (data) => setHidden(!data.is_visible),
  write_access_requested: (data) => data.status === "allowed" && noteMayWrite(),
  safe_area_changed: (data) => keepClearOf((edges.safe = data), edges.content),
  content_safe_area_changed: (data) => keepClearOf(edges.safe, (edges.content = data)),
  back_button_pressed: () => goBack(),
  // In place, since a frame may be allowed no storage. An outdated page then reloads by itself.
  reload_iframe: () => (send("iframe_will_reload"), reopen()),
};

export const hasTelegram = () => !!outside.TelegramWebviewProxy;

/** @param {URLSearchParams} given the launch's fragment, which a reload has lost */
export function inTelegram(given) {
  /** @param {string} name */
  function told(name) {
    remember(name, given.get(name) ?? recall(name, true), true);
    return recall(name, true);
  }
  const [platform, version] = [told("tgWebAppPlatform"), parseFloat(told("tgWebAppVersion"))];

  // Android calls the first, and iOS and the desktop the second.
  outside.Telegram = { WebView: { receiveEvent } };
  outside.TelegramGameProxy = { receiveEvent };
  fromParent(({ eventType, eventData }) => receiveEvent(eventType, eventData));

  enterBy("init_data", (data) => parsed(data.get("user")).id);
  app.askToWrite = async () => send("web_app_request_write_access");
  app.share = async ({ title, url }) => {
    const query = `url=${encodeURIComponent(url)}&text=${encodeURIComponent(title)}`;
    send("web_app_open_tg_link", { path_full: `/share/url?${query}` });
    return "shared";
  };
  // Telegram Web would fetch the file from its own site, which the club does not allow.
  app.download = (url, file_name) =>
    !isFramed && version >= FIRST_TO_DOWNLOAD
      ? send("web_app_request_file_download", { url, file_name })
      : send("web_app_open_link", { url });
  if (/^(ios|android)/.test(platform)) {
    app.vibrate = () =>
      send("web_app_trigger_haptic_feedback", { type: "impact", impact_style: "light" });
  }

  if (isFramed) send("iframe_ready", { reload_supported: true });
  paint(parsed(told("tgWebAppThemeParams")));
  send("web_app_ready");
  send("web_app_expand");
  send("web_app_request_theme");
  send("web_app_request_safe_area");
  send("web_app_request_content_safe_area");
  // Dragging a card must not drag the app away.
  send("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  showBack();
  addEventListener("moved", showBack);
}

/**
 * @param {string} eventType
 * @param {object} [eventData]
 */
function send(eventType, eventData = {}) {
  if (hasTelegram()) outside.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/**
 * @param {string} type
 * @param {unknown} data
 */
function receiveEvent(type, data) {
  EVENTS[type]?.(parsed(data));
}

/** Without it, Android's Back closes the app. */
function showBack() {
  send("web_app_setup_back_button", { is_visible: mayGoBack() });
}

/** @param {{bg_color?: string}} [theme] */
function paint(theme) {
  const green = parseInt(theme?.bg_color?.slice(3, 5) ?? "", 16);
  if (green >= 0) setDark(green < 128);
  for (const part of ["header", "background", "bottom_bar"]) {
    send(`web_app_set_${part}_color`, { color: roomColour() });
  }
}
