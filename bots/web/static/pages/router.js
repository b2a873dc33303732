// Opens the page that the address names.

import { h } from "../base/dom.js";
import { recall } from "../base/stored.js";
import { say } from "../base/words.js";
import { api, Refusal, ROOT, SHUT, token } from "../club/api.js";
import { app } from "../club/app.js";
import { circleCodeIn } from "../club/circles.js";
import { arrive, mustAskWho } from "../club/install.js";
import { reloadIfOutdated } from "../club/release.js";
import { address, follow, go, reopen, scrollLeftAt } from "../club/routes.js";
import { keepFresh } from "./fresh.js";
import { homePage } from "./home.js";
import { invitePage, seatPage } from "./invite.js";
import { attendToNotifications } from "./notifications.js";
import { offlinePage } from "./offline.js";
import { withinEarshot } from "../table/calling.js";
import { tablePage } from "../table/table.js";
import { connecting } from "../ui/connecting.js";
import "../ui/double-taps.js";
import { applyPreferences } from "../ui/preferences.js";
import { callFromSheet, closeSheet } from "../ui/sheet.js";
import { clearToast, deadEnd, setTitle } from "../ui/widgets.js";

// These are in the middle of spending a secret, and show nothing of whoever was signed in.
const ENTRANCES = ["enter", "welcome", "stop"];

let leaving = new AbortController();
/** @type {Promise<void> | null} */
let entering = null;

export async function openPage() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [root, wait] = [h("div"), connecting()];
  const scroll = scrollLeftAt();
  closeSheet();
  callFromSheet("");
  clearToast();
  setTitle("");
  document.getElementById("page")?.replaceChildren(root, wait);
  applyPreferences();
  scrollTo(0, 0);
  try {
    if (!token()) {
      // If this fails they are not taken for a stranger, whose signing in would replace them.
      await (entering ??= (app.name ? app.enter() : arrive()).finally(() => (entering = null)));
      if (signal.aborted) return;
    }
    attendToNotifications();
    const [page, name, part, deal = ""] = address().split("/");
    const circle = page === "c" ? name : page === "t" && circleCodeIn(name ?? "");
    const isAside =
      part === "rules" || part === "practice" || ["rules", "you", "c", "daily", "d"].includes(page);
    const isReview = part === "review" || part === "practice";
    const left = part === "review" ? name : isAside && recall("table", true);
    if (left && token()) root.before(withinEarshot(left, signal));
    // Home and You ask the club for themselves, and a table has its socket.
    if (isReview) keepFresh(signal, () => api("me/accounts"));
    if (mustAskWho() && !ENTRANCES.includes(page)) (await import("./arrive.js")).arrivePage(root);
    else if (!page) await homePage(root, signal);
    else if (circle) await (await import("./circle.js")).circlePage(root, signal, circle);
    else if (page === "t" && isReview && token())
      await (await import("./review.js")).reviewPage(root, signal, name, ...deal.split("-"));
    else if (page === "t" && part === "rules")
      await (await import("./rules.js")).rulesPage(root, signal, "", name);
    else if (page === "t" && location.hash === "#seat") await seatPage(root, signal, name);
    else if (page === "t" && name) await (token() ? tablePage : invitePage)(root, signal, name);
    else if (page === "rules") await (await import("./rules.js")).rulesPage(root, signal, name);
    else if (page === "daily" || page === "d")
      await (await import("./ways.js")).waysPage(root, signal, name);
    else if (page === "enter") await (await import("./enter.js")).enterPage(root, name);
    else if (page === "welcome") (await import("./enter.js")).welcomePage(root);
    else if (page === "install") await (await import("./install.js")).installPage(root, signal);
    else if (page === "stop") (await import("./enter.js")).stopPage(root);
    else if (page !== "you") deadEnd(root, say("page-not-found"));
    else if (token() && name === "figures")
      await (await import("./you/figures.js")).figuresPage(root, signal);
    else if (token() || name === "settings")
      await (await import("./you.js")).youPage(root, signal, name);
    else go("", true);
    if (scroll && !signal.aborted) scrollTo(0, scroll);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Refusal && error.status === 401) return reopen();
    if (error instanceof Refusal && !error.status) return offlinePage(root, signal);
    if (error instanceof Refusal) {
      return deadEnd(root, error.message, error.status === SHUT ? "none" : "retry");
    }
    // The club no longer has the scripts of an older release.
    if ((await reloadIfOutdated()) || signal.aborted) return;
    deadEnd(root, say("page-unreachable"), "retry");
    throw error;
  } finally {
    wait.remove();
  }
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  const plainly = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
  if (
    link &&
    plainly &&
    !link.target &&
    !link.download &&
    link.href.startsWith(location.origin + ROOT)
  ) {
    event.preventDefault();
    follow(link.pathname.slice(ROOT.length));
  }
});
addEventListener("signed-out", () => ENTRANCES.includes(address().split("/")[0]) || reopen());
addEventListener("route", openPage);
addEventListener("route", reloadIfOutdated);
