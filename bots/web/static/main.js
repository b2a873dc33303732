// Opens the page that the address names.

import { api, Refusal, ROOT, token } from "./api.js";
import { h } from "./dom.js";
import { homePage } from "./home.js";
import { invitePage } from "./invite.js";
import { applyPreferences } from "./preferences.js";
import { go, reopen } from "./routes.js";
import { closeSheet } from "./sheet.js";
import { remember } from "./stored.js";
import { tablePage } from "./table.js";
import { deadEnd, setTitle } from "./widgets.js";
import { language, say, speak } from "./words.js";

let leaving = new AbortController();

async function openPage() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const root = h("div");
  closeSheet();
  setTitle("");
  document.getElementById("page")?.replaceChildren(root);
  applyPreferences();
  scrollTo(0, 0);
  const [page, name] = location.pathname.slice(ROOT.length).split("/");
  try {
    if (!page) await homePage(root, signal);
    else if (page === "t" && name) await (token() ? tablePage : invitePage)(root, signal, name);
    else if (page === "rules") await (await import("./rules.js")).rulesPage(root, name);
    else if (page !== "you") deadEnd(root, say("page-not-found"));
    else if (token()) await (await import("./you.js")).youPage(root);
    else go("", true);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Refusal && error.status === 401) return reopen();
    deadEnd(root, error instanceof Refusal ? error.message : say("page-unreachable"), true);
    if (!(error instanceof Refusal)) throw error;
  }
}

/** A visit keeps the session alive, and brings settings that were changed elsewhere. */
async function greet() {
  const me = await api("me");
  remember("name", me.name);
  if (me.language === language()) return;
  await speak(me.language);
  reopen();
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  const plainly = !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (link && plainly && !link.target && link.href.startsWith(location.origin + ROOT)) {
    event.preventDefault();
    go(link.pathname.slice(ROOT.length));
  }
});
addEventListener("route", openPage);
addEventListener("popstate", openPage);

// Neither is worth a message of its own: the page says what it cannot reach.
await speak().catch(() => {});
if (token()) greet().catch(() => {});
await openPage();
