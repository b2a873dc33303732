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

  /** @param {MessageEvent} event */
  function answer({ source, data }) {
    if (source !== frame.contentWindow) return;
    const asked = typeof data === "string" ? JSON.parse(data).eventType : data.handler;
    const tell = (/** @type {unknown} */ message) => frame.contentWindow?.postMessage(message);
    const agrees = () => confirm(around.question) && (around.allow(), true);
    if (asked === "web_app_request_write_access") {
      const eventData = { status: agrees() ? "allowed" : "cancelled" };
      tell(JSON.stringify({ eventType: "write_access_requested", eventData }));
    } else if (asked === "VKWebAppAllowMessagesFromGroup") {
      tell({ type: `${asked}${agrees() ? "Result" : "Failed"}`, data: {} });
    } else if (asked === "VKWebAppInit") {
      tell({ type: "VKWebAppUpdateConfig", data: { appearance: isDark() ? "dark" : "light" } });
    }
  }

  addEventListener("message", answer, { signal: listening.signal });
  dialog.onclose = () => {
    listening.abort();
    dialog.remove();
  };
  top.append(close);
  dialog.append(top, frame);
  document.body.appendChild(dialog).showModal();
}
