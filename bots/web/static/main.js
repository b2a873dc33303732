// Starts the page: its language, its messenger and its person.

import { recall } from "./base/stored.js";
import { language, speak } from "./base/words.js";
import { greet, renewCookie, ROOT, token } from "./club/api.js";
import { linkManifest } from "./club/install.js";
import { reopen } from "./club/routes.js";
import { followReleases, registration } from "./club/worker.js";
import { openPage } from "./pages/router.js";

async function start() {
  // None of these failures is worth a message of its own: the page says what it cannot reach.
  await speak().catch(() => {});
  if (/tgWebAppData=|vk_app_id=/.test(location.href) || recall("app", true)) {
    (await import("./club/messenger.js")).launch();
  }
  linkManifest();
  followReleases();
  renewCookie();
  if (token()) {
    const spoken = language();
    greet().then(
      () => language() !== spoken && !location.pathname.startsWith(`${ROOT}enter`) && reopen(),
      () => {},
    );
  }
  await openPage();
  // Last, since it fetches the files that this page did not need.
  registration();
}

// notice.js has told an outdated browser why not.
if (!("outdated" in document.documentElement.dataset)) start();
