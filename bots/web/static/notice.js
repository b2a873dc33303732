// Says so when the page cannot work, in place of leaving it blank. The server puts this in the
// document itself, ahead of all that may fail, and its syntax is such as any browser reads.

(function () {
  var html = document.documentElement;
  // Both came with iOS 15.4, and the first with Chrome 100.
  var isOutdated = !(
    window.AbortSignal &&
    "throwIfAborted" in AbortSignal.prototype &&
    window.HTMLDialogElement
  );
  var PATIENCE = 20000;
  var SHEET =
    "all:initial;display:block;position:fixed;top:0;right:0;bottom:0;left:0;z-index:999;" +
    "overflow:auto;padding:20vh 24px 24px;background:#f7f1e3;color:#2a211a;text-align:center;" +
    "font:1.125rem/1.5 system-ui,sans-serif";
  var KEY =
    "margin:8px;padding:12px 24px;border:2px solid;border-radius:12px;background:#fff;" +
    "color:#1c5440;font:inherit";
  /** @type {HTMLElement | null} */
  var shown = null;

  function isBlank() {
    var page = document.getElementById("page");
    return !page || !page.textContent;
  }

  function language() {
    try {
      return localStorage.getItem("cardclub" + html.getAttribute("data-root") + "language") || "";
    } catch (error) {
      return "";
    }
  }

  /**
   * @param {HTMLElement} parent
   * @param {string} tag
   * @param {string} text
   * @param {string} style
   */
  function add(parent, tag, text, style) {
    var node = parent.appendChild(document.createElement(tag));
    node.textContent = text;
    node.style.cssText = style;
    return node;
  }

  function hide() {
    if (shown) document.body.removeChild(shown);
    shown = null;
  }

  function show() {
    // Not on DOMContentLoaded, which a script that stalls would put off.
    if (!document.body) return void setTimeout(show, 50);
    if (shown) return;
    var all = JSON.parse(html.getAttribute("data-notices") || "");
    var lang = all[language()] ? language() : html.lang;
    var notice = (shown = add(document.body, "dialog", "", SHEET));
    var why = all[lang][isOutdated ? "outdated" : "failed"];
    notice.lang = lang;
    notice.setAttribute("role", "alertdialog");
    notice.setAttribute("aria-label", why);
    add(notice, "p", why, "max-width:26em;margin:0 auto 16px");
    // Only a reload will do: a browser remembers that a module failed.
    add(notice, "button", all[lang].retry, KEY).onclick = function () {
      location.reload();
    };
    if (!isBlank()) add(notice, "button", all[lang].back, KEY).onclick = hide;
    notice.addEventListener("close", hide);
    // Or an open sheet would lie over it.
    if (!isOutdated) /** @type {HTMLDialogElement} */ (notice).showModal();
  }

  /** It may only have been slow. */
  function showWhileBlank() {
    if (!isBlank() || shown) return;
    show();
    var timer = setInterval(function () {
      if (isBlank()) return;
      clearInterval(timer);
      hide();
    }, 200);
  }

  if (isOutdated) {
    html.setAttribute("data-outdated", "");
    return show();
  }
  addEventListener(
    "error",
    function (event) {
      // Messengers and extensions run scripts of their own here, whose errors are not the page's.
      var isOurs = /\/static\//.test(event.filename) || event.target instanceof HTMLScriptElement;
      if (event.target instanceof HTMLLinkElement && event.target.rel === "stylesheet") show();
      else if (isOurs) showWhileBlank();
    },
    true
  );
  addEventListener("unhandledrejection", function (event) {
    if (event.reason && event.reason.name === "ScriptFailed") show();
    else showWhileBlank();
  });
  setTimeout(function () {
    // Once it has started, the page may be blank for a moment between two addresses.
    if (!document.querySelector("#page > *")) showWhileBlank();
  }, PATIENCE);
})();
