// Shows the club's pushes, and keeps the subscription that brings them.
/* global UNREADABLE */
/* eslint-disable compat/scripts -- only a browser that has push sends these events */

import { ROOT, worker } from "./scope.js";

/**
 * @typedef {object} Message
 * @property {string} title
 * @property {string} [body]
 * @property {string} [url]
 * @property {string} [tag]
 * @property {boolean} [silent]
 * @property {number} [badge]
 * @property {string} [lang]
 */

const PICTURES = { icon: `${ROOT}icons/192.png`, badge: `${ROOT}icons/badge.png` };

worker.addEventListener("push", (event) => {
  const message = read(event.data);
  event.waitUntil(Promise.all([show(message), count(message.badge)]));
});

worker.addEventListener("pushsubscriptionchange", (event) => {
  // Whatever fails here, the page sets right at the next visit.
  event.waitUntil(resubscribe().catch(() => {}));
});

/**
 * Safari ends a subscription whose pushes show nothing, so there is always something to show.
 * @param {PushMessageData | null} data
 * @returns {Message}
 */
function read(data) {
  try {
    const message = data?.json();
    if (typeof message.title === "string") return message;
  } catch {
    // As below.
  }
  const words = UNREADABLE[worker.navigator.language.slice(0, 2)] ?? UNREADABLE.ru;
  return { ...words, tag: "unreadable", silent: true };
}

/** @param {Message} message */
async function show({ title, body, url, tag, silent, lang }) {
  const { registration } = worker;
  // Safari replaces nothing by its tag, and Firefox makes no sound for what it replaces.
  const older = tag ? await registration.getNotifications({ tag }).catch(() => []) : [];
  for (const notification of older) notification.close();
  const options = { body, tag, lang, silent: !!silent, renotify: !!tag && !silent };
  await registration.showNotification(title, { ...options, ...PICTURES, data: { url } });
}

/** @param {number | undefined} waiting */
async function count(waiting) {
  if (waiting === undefined) return;
  await worker.navigator.setAppBadge?.(waiting).catch(() => {});
}

/** The browser has replaced the subscription, perhaps with no page open. */
async function resubscribe() {
  const { token } = await ask("cookie/give-back", "", {});
  if (!token) return;
  const { on, key } = await ask("api/v1/me/push", token);
  // Only for the session that had one: someone else may have signed in since.
  if (!on || !key) return;
  const { pushManager } = worker.registration;
  const subscription =
    (await pushManager.getSubscription()) ??
    (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  await ask("api/v1/me/push", token, subscription);
}

/**
 * @param {string} path
 * @param {string} token
 * @param {object} [body] makes it a POST
 */
async function ask(path, token, body) {
  const response = await fetch(ROOT + path, {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: { Authorization: `Bearer ${token}` },
  });
  return response.json();
}
