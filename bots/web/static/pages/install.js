// The steps to the home screen, for a browser that has no prompt of its own.

import { h, patch, svg } from "../base/dom.js";
import { remember } from "../base/stored.js";
import { say } from "../base/words.js";
import { api, ROOT, token } from "../club/api.js";
import { copy } from "../club/app.js";
import { codeInManifest, isApple, isInstalled, mayInstall } from "../club/install.js";
import { button, deadEnd, header, setTitle, toast } from "../ui/widgets.js";
import { keepFresh } from "./fresh.js";

const SIGNS = {
  share: "M8 9H5v12h14V9h-3M12 15V2M8.5 5.5L12 2l3.5 3.5",
  menu: "M12 4.5v1M12 11.5v1M12 18.5v1",
  add: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM12 8v8M8 12h8",
};

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 */
export async function installPage(root, signal) {
  if (!mayInstall()) return deadEnd(root, say(isInstalled() ? "install-done" : "install-not-here"));
  let code = "";

  async function refresh() {
    if (isApple() && token()) ({ code } = await api("me/handover", {}));
    if (signal.aborted) return;
    // Safari reads a document's manifest once, so a new code takes a new document.
    if (code !== codeInManifest && remember("handover", code, true)) return location.reload();
    setTitle(say("install-title"));
    const content = [steps(), code && handover(code)];
    patch(root, header(say("install-title")), h("main.column", {}, content));
  }

  await refresh();
  keepFresh(signal, refresh); // which keeps the code alive while it is on show
}

function steps() {
  /** @param {keyof SIGNS} name */
  const sign = (name) =>
    svg(
      `svg.icon${name === "menu" ? ".more" : ""}`,
      { viewBox: "0 0 24 24", "aria-hidden": true },
      svg("path", { d: SIGNS[name] }),
    );
  /** @type {(picture: Node, text: string) => Node} */
  const step = (picture, text) => h("li", {}, h("span", {}, picture), h("p", {}, text));
  const own = h("img", { src: `${ROOT}icons/apple.png`, alt: "" });
  const first = isApple()
    ? [step(sign("share"), say("install-share")), step(sign("add"), say("install-choose"))]
    : [step(sign("menu"), say("install-menu")), step(sign("add"), say("install-menu-choose"))];
  return h(
    "section",
    {},
    h("ol.install-steps", {}, first, step(own, say("install-open"))),
    h("p.small", {}, say(isApple() ? "install-no-item" : "install-menu-no-item")),
  );
}

/** @param {string} code */
function handover(code) {
  const take = async () => (await copy(code)) === "copied" && toast(say("install-copied"));
  return h(
    "section",
    {},
    h("p", {}, say("install-code")),
    h(
      "div.handover",
      {},
      h("output", {}, code.replace(/\d{3}\B/g, "$& ")),
      button(say("install-copy"), take),
    ),
    h("p.small", {}, say("install-code-about")),
  );
}
