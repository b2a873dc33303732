// Your own page, in sections that each have an address.

import { h, patch } from "../base/dom.js";
import { say } from "../base/words.js";
import { api, noteName, ROOT, token } from "../club/api.js";
import { renameAddress } from "../club/routes.js";
import { button, deadEnd, header, link, notice, once, setTitle } from "../ui/widgets.js";
import { keepFresh } from "./fresh.js";
import { tableLink } from "./scene.js";
import { accountsSection } from "./you/accounts.js";
import { profileSection } from "./you/profile.js";
import { deviceSettings, settingsSection } from "./you/settings.js";

/** @import { Accounts, History, Me } from "../club/wire.js" */

/** @typedef {(path: string, body: object) => Promise<boolean>} Change */

const SECTIONS = ["profile", "history", "settings", "accounts"];

/**
 * @param {Element} root
 * @param {AbortSignal} signal
 * @param {string} [section]
 */
export async function youPage(root, signal, section = "profile") {
  if (!SECTIONS.includes(section)) return deadEnd(root, say("page-not-found"));
  if (!token()) return strangersSettings(root);
  /** @type {[Me, History, Accounts]} */
  let [me, history, own] = await Promise.all([api("me"), api("me/history"), api("me/accounts")]);
  let [pages, asked] = [1, 0];

  async function refresh() {
    const mine = ++asked;
    // Someone in a game that is listed may have been forgotten since.
    const listed = section === "history" ? historyUpTo(pages) : history;
    const fresh = await Promise.all([api("me"), listed, api("me/accounts")]);
    if (mine !== asked) return; // a later one knows better
    [me, history, own] = fresh;
    noteName(me.name);
    draw();
  }

  /** @type {Change} */
  const change = (path, body) =>
    once(async () => {
      await api(path, body);
      await refresh();
    });

  const more = () =>
    once(async () => {
      asked++;
      [history, pages] = [await historyUpTo(pages + 1), pages + 1];
      draw();
    });

  /** @param {string} name */
  function tab(name) {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      renameAddress(`you/${(section = name)}`);
      draw();
    };
    const props = {
      href: `${ROOT}you/${name}`,
      "aria-current": name === section && "page",
      onclick,
    };
    return h("a", props, say(`page-section-${name}`));
  }

  function content() {
    if (section === "profile") return profileSection(me, change);
    if (section === "settings") return settingsSection(me, own, change, draw);
    return section === "history" ? historySection(history, more) : accountsSection(me, own, change);
  }

  function draw() {
    if (signal.aborted) return;
    setTitle(say(`page-section-${section}`));
    patch(
      root,
      header(say("page-you")),
      h(
        "div.own-sections",
        {},
        h("nav.own-tabs", { "aria-label": say("page-you") }, SECTIONS.map(tab)),
        h(`main.column.own-${section}`, { key: section }, content()),
      ),
    );
  }

  draw();
  keepFresh(signal, refresh);
  addEventListener("push-changed", draw, { signal });
}

/**
 * @param {number} pages
 * @returns {Promise<History>}
 */
async function historyUpTo(pages) {
  const each = await Promise.all(
    Array.from({ length: pages }, (_, n) => api(`me/history/${n + 1}`)),
  );
  return { tables: each.flatMap(({ tables }) => tables), more: each[pages - 1].more };
}

/**
 * @param {History} history
 * @param {() => unknown} showMore
 */
function historySection({ tables, more }, showMore) {
  const play = link("", say("page-home"), "key");
  if (!tables.length) return [notice(h("p", {}, say("page-no-history")), play)];
  return [
    h("div.entries", {}, tables.map(tableLink)),
    more && button(say("page-earlier"), showMore),
  ];
}

/**
 * The rules link to the settings, and anyone may read those.
 * @param {Element} root
 */
function strangersSettings(root) {
  const draw = () =>
    patch(root, header(say("settings")), h("main.column", {}, deviceSettings(draw)));
  setTitle(say("settings"));
  draw();
}
