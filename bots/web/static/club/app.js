// The place where the page is shown: a browser, until a messenger puts in its own ways.

/** @typedef {"shared" | "copied" | "failed"} Shared */

export const app = {
  name: "",
  isHidden: false,
  enter: async () => {},
  askToWrite: async () => {},
  /** @type {(link: {title: string, url: string}) => Promise<Shared>} */
  share: shareInBrowser,
  /** @type {((url: string, name: string) => unknown) | null} */
  download: null,
  /** @type {(() => unknown) | null} */
  vibrate: "vibrate" in navigator && navigator.maxTouchPoints ? vibrateInBrowser : null,
};

/**
 * "shared" once a list of friends was shown, even if they chose nobody: nothing more need be said.
 * @param {{title: string, url: string}} link
 */
export const share = (link) => app.share(link);

export const canVibrate = () => !!app.vibrate;

/** One light tick. */
export function vibrate() {
  app.vibrate?.();
}

/**
 * @param {{title: string, url: string}} link
 * @returns {Promise<Shared>}
 */
export async function shareInBrowser(link) {
  if (!navigator.share) return copy(link.url);
  try {
    await navigator.share(link);
  } catch (error) {
    const thoughtBetter = error instanceof DOMException && error.name === "AbortError";
    if (!thoughtBetter) return copy(link.url);
  }
  return "shared";
}

/**
 * @param {string} text
 * @returns {Promise<"copied" | "failed">}
 */
export async function copy(text) {
  // The clipboard's own interface needs HTTPS, which a home network lacks, and leave in a frame.
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  box.style.cssText = "position:fixed;top:0;opacity:0";
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.select();
  box.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  try {
    if (!isCopied) await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

function vibrateInBrowser() {
  // Before the first touch a browser refuses, and complains.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(12);
}
