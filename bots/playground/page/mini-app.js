// A Mini App over the chats, in a frame, with as much of each messenger's bridge as the club uses.

/**
 * @typedef {object} Surroundings
 * @property {string} title
 * @property {string} close
 * @property {string} question whether the bot may write
 * @property {() => unknown} allow
 */

export const isDark = () => matchMedia("(prefers-color-scheme: dark)").matches;

/**
 * @param {string} address with its signed launch data
 * @param {Surroundings} around
 */
export function openMiniApp(address, around) {
  /** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, fields: object) => HTMLElementTagNameMap[K]} */
  const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
  const { pathname, search, hash } = new URL(address); // the port may be a tunnel's
  const frame = make("iframe", { src: pathname + search + hash, title: around.title });
  const dialog = make("dialog", { className: "mini-app" });
  const close = make("button", { textContent: around.close, onclick: () => dialog.close() });
  const top = make("div", { textContent: around.title });
  const listening = new AbortController();

  /** @param {unknown} message */
  const tell = (message) => frame.contentWindow?.postMessage(message);
  const pressBack = () => tell(JSON.stringify({ eventType: "back_button_pressed" }));
  const back = make("button", { textContent: "←", hidden: true, onclick: pressBack });
  // It has no list of friends, so the link is shown to be pasted in a chat.
  const share = (/** @type {string} */ link) => prompt(around.title, link);

  /** @param {MessageEvent} event */
  function answer({ source, data }) {
    if (source !== frame.contentWindow) return;
    const { eventType, eventData, handler, params } =
      typeof data === "string" ? JSON.parse(data) : data;
    const asked = eventType ?? handler;
    const agrees = () => confirm(around.question) && (around.allow(), true);
    if (asked === "web_app_request_write_access") {
      const eventData = { status: agrees() ? "allowed" : "cancelled" };
      tell(JSON.stringify({ eventType: "write_access_requested", eventData }));
    } else if (asked === "VKWebAppAllowMessagesFromGroup") {
      tell({ type: `${asked}${agrees() ? "Result" : "Failed"}`, data: {} });
    } else if (asked === "VKWebAppInit") {
      tell({ type: "VKWebAppUpdateConfig", data: { appearance: isDark() ? "dark" : "light" } });
    } else if (asked === "VKWebAppShare") {
      share(params.link);
      tell({ type: `${asked}Result`, data: { request_id: params.request_id } });
    } else if (asked === "web_app_open_tg_link") {
      share(new URL(eventData.path_full, "https://t.me").searchParams.get("url") ?? "");
    } else if (asked === "web_app_open_link") {
      open(eventData.url);
    } else if (asked === "web_app_setup_back_button") {
      back.hidden = !eventData.is_visible;
    }
  }

  addEventListener("message", answer, { signal: listening.signal });
  dialog.onclose = () => {
    listening.abort();
    dialog.remove();
  };
  top.prepend(back);
  top.append(close);
  dialog.append(top, frame);
  document.body.appendChild(dialog).showModal();
}
