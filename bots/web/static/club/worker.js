// The page's side of the service worker.

import { ROOT } from "./api.js";
import { app } from "./app.js";
import { allowReload, reloadIfOutdated } from "./release.js";

/** @type {Promise<ServiceWorkerRegistration | null> | null} */
let registered = null;

/**
 * With its worker active. Null in a Mini App or a frame, over plain HTTP, or if the browser
 * refuses: the page works without it.
 */
export function registration() {
  // The next call tries again.
  return (registered ??= register().catch(() => (registered = null)));
}

/** The worker opens the page from what it has kept, which the club may since have replaced. */
export function followReleases() {
  const workers = container();
  const check = () => workers?.controller && !document.hidden && reloadIfOutdated();
  workers?.addEventListener("controllerchange", () => {
    allowReload();
    check();
  });
  document.addEventListener("visibilitychange", check);
  check();
}

export function container() {
  try {
    return app.name || parent !== window ? undefined : navigator.serviceWorker;
  } catch {
    return undefined; // where storage is forbidden, even naming it may throw
  }
}

async function register() {
  const workers = container();
  if (!workers) return null;
  const made = await workers.register(script(), { scope: ROOT });
  // Not `serviceWorker.ready`, which waits for ever if the first installation fails.
  while (!made.active) {
    const coming = made.installing ?? made.waiting;
    if (!coming) throw new Error("the service worker did not install");
    await new Promise((done) => coming.addEventListener("statechange", done, { once: true }));
  }
  return made;
}

/** @type {string | undefined} */
let trusted;

/** The content security policy takes no plain string for a script's address. */
function script() {
  const address = `${ROOT}sw.js`;
  const types = /** @type {any} */ (window).trustedTypes;
  trusted ??= types?.createPolicy("worker", { createScriptURL: () => address }).createScriptURL("");
  return trusted ?? address;
}
