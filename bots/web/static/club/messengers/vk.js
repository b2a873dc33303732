// VK's side of a Mini App.

import { recall } from "../../base/stored.js";
import { token } from "../api.js";
import { app, shareInBrowser } from "../app.js";
import { openOutside } from "../files.js";
import { go, reopen } from "../routes.js";
import { enterBy, launchData, noteLaunch, noteMayWrite, pathTo } from "./session.js";
import {
  fromParent,
  isFramed,
  keepClearOf,
  outside,
  roomColour,
  setDark,
  setHidden,
} from "./window.js";

const BUTTONS_WIDTH = 96; // VK's own two, which a phone lays over the top right corner
const LEAST_KEYBOARD = 150; // a keyboard is reported as an inset too
const ANSWER_MS = 4000;
const LONG_AWAY_MS = 3_600_000;
const DECLINED = 4;

/** @type {Map<string, (answer: any) => void>} by their `request_id` */
const awaited = new Map();
let asked = 0;
/** @type {string | undefined} */
let webFrameId;
// When it was put away with someone signed in.
let leftAt = Infinity;

/** @type {Record<string, (data: any) => unknown>} */
const EVENTS = {
  VKWebAppUpdateConfig: configure,
  VKWebAppAllowMessagesFromGroupResult: noteMayWrite,
  // A phone keeps the app alive after Close. This is all that it hears of the next launch.
  VKWebAppChangeFragment({ location }) {
    leftAt = Infinity;
    noteLaunch(launchData());
    go(pathTo(location), true);
  },
  VKWebAppViewHide() {
    leftAt = token() ? Date.now() : Infinity;
    setHidden(true);
  },
  // Unlocking the screen brings this too, and that must not undo a sign-out.
  VKWebAppViewRestore() {
    if (Date.now() - leftAt > LONG_AWAY_MS) {
      noteLaunch(launchData());
      reopen();
    }
    leftAt = Infinity;
    setHidden(false);
  },
};

export const hasVk = () => !!nativeWayTo("VKWebAppInit");

export function inVk() {
  addEventListener("VKWebAppEvent", (/** @type {any} */ event) => hear(event.detail));
  fromParent(hear);

  enterBy("launch_params", (data) => data.get("vk_user_id"), freshLaunchData);
  app.askToWrite = async () =>
    send("VKWebAppAllowMessagesFromGroup", { group_id: +recall("bot", true) });
  app.share = share;
  app.download = async (url, filename) => {
    if (isFramed || !(await succeeds("VKWebAppDownloadFile", { url, filename }))) openOutside(url);
  };
  if (nativeWayTo("VKWebAppTapticImpactOccurred")) {
    app.vibrate = () => send("VKWebAppTapticImpactOccurred", { style: "light" });
  }

  if (!isFramed) document.documentElement.style.setProperty("--corner", `${BUTTONS_WIDTH}px`);
  send("VKWebAppInit");
}

/**
 * @param {string} handler
 * @returns {((params: object) => void) | undefined} if a phone's app has that handler
 */
function nativeWayTo(handler) {
  const { AndroidBridge: android, webkit, ReactNativeWebView: shell } = outside;
  const ios = webkit?.messageHandlers?.[handler];
  if (android?.[handler]) return (params) => android[handler](JSON.stringify(params));
  if (ios) return (params) => ios.postMessage(params);
  return shell && ((params) => shell.postMessage(JSON.stringify({ handler, params })));
}

/**
 * @param {string} handler
 * @param {object} [params]
 */
function send(handler, params = {}) {
  if (hasVk()) nativeWayTo(handler)?.(params);
  else parent.postMessage({ handler, params, type: "vk-connect", webFrameId }, "*");
}

/**
 * @param {string} handler
 * @param {object} [params]
 * @returns {Promise<any>} with an `error_type` if it failed
 */
async function ask(handler, params) {
  if (hasVk() && !nativeWayTo(handler)) return { error_type: "missing" };
  const request_id = `club-${++asked}`;
  return new Promise((resolve) => {
    awaited.set(request_id, resolve);
    send(handler, { ...params, request_id });
  });
}

/**
 * Their own refusal counts too: nothing else should then be tried.
 * @param {string} handler
 * @param {object} params
 */
async function succeeds(handler, params) {
  const { error_type, error_data } = await ask(handler, params);
  return !error_type || error_data?.error_code === DECLINED;
}

/** @param {{type?: string, data?: any, frameId?: string}} event */
function hear({ type = "", data, frameId }) {
  if (type === "VKWebAppSettings") webFrameId = frameId;
  awaited.get(data?.request_id)?.(data);
  awaited.delete(data?.request_id);
  EVENTS[type]?.(data ?? {});
}

/** @param {{appearance?: string, scheme?: string, insets?: import("./window.js").Edges}} config */
function configure({ appearance, scheme, insets }) {
  const look = appearance ?? scheme;
  if (look) setDark(/dark|space_gray/.test(look));
  if (insets) {
    const { bottom = 0 } = insets;
    keepClearOf({ ...insets, bottom: bottom > LEAST_KEYBOARD ? 0 : bottom });
  }
  nativeWayTo("VKWebAppSetViewSettings")?.({
    status_bar_style: "light",
    action_bar_color: roomColour(),
    navigation_bar_color: roomColour(),
  });
}

async function freshLaunchData() {
  const silence = new Promise((resolve) => setTimeout(() => resolve({}), ANSWER_MS));
  const answer = await Promise.race([ask("VKWebAppGetLaunchParams"), silence]);
  return answer.sign ? `${new URLSearchParams(answer)}` : "";
}

/** @type {typeof app.share} */
async function share(link) {
  if (await succeeds("VKWebAppShare", { link: link.url })) return "shared";
  return (await succeeds("VKWebAppCopyText", { text: link.url })) ? "copied" : shareInBrowser(link);
}
