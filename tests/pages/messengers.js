// What each messenger's own app puts around a Mini App, with the habits that the real one has.
// `host` is its side: what it shows, and what its person can do to it.

function standIn(messenger, platform) {
  if (parent !== window) return;
  const isWeb = platform === "web";
  const frame = () => document.querySelector("iframe");
  const host = (window.host = { told: [], isClosed: false });
  const fetchable = (url) => (/^https?:/.test(url) ? url : undefined);
  if (!isWeb) {
    // A WebView has neither sharing nor downloads of its own.
    delete Navigator.prototype.share;
    HTMLAnchorElement.prototype.click = () => {};
  }
  (messenger === "telegram" ? telegram : vk)();

  function telegram() {
    let [mayGoBack, reloadsItself, forcing] = [false, false, 0];
    const tell = (eventType, eventData = null) => {
      if (isWeb) frame().contentWindow.postMessage(JSON.stringify({ eventType, eventData }), "*");
      else if (platform === "android") window.Telegram?.WebView.receiveEvent(eventType, eventData);
      else window.TelegramGameProxy?.receiveEvent(eventType, eventData);
    };
    const edges = (top, bottom) => ({ top, bottom, left: 0, right: 0 });
    const methods = {
      iframe_ready: (data) => (reloadsItself = data.reload_supported),
      iframe_will_reload: () => clearTimeout(forcing),
      web_app_setup_back_button: (data) => (mayGoBack = host.showsBack = data.is_visible),
      web_app_set_header_color: (data) => (host.header = data.color),
      web_app_request_safe_area: () => tell("safe_area_changed", edges(47, 34)),
      web_app_request_content_safe_area: () => tell("content_safe_area_changed", edges(10, 0)),
      web_app_trigger_haptic_feedback: (data) => (host.ticked = data.impact_style),
      web_app_open_link: (data) => (host.saved = fetchable(data.url)),
      // Telegram Web would fetch it from its own origin, which the club refuses.
      web_app_request_file_download: (data) =>
        isWeb || (host.saved = data.file_name && fetchable(data.url)),
      web_app_open_tg_link: (data) => {
        const link = new URL(`https://t.me${data.path_full}`);
        if (link.pathname === "/share/url") host.shared = link.searchParams.get("url");
      },
    };
    const hear = (name, data) => (host.told.push(name), methods[name]?.(data));
    if (isWeb) {
      addEventListener("message", ({ data }) => {
        const { eventType, eventData } = JSON.parse(data);
        hear(eventType, eventData);
      });
    } else {
      window.TelegramWebviewProxy = {
        postEvent: (name, json) => void setTimeout(() => hear(name, JSON.parse(json))),
      };
    }
    host.agree = () => tell("write_access_requested", { status: "allowed" });
    host.hide = (is) => tell("visibility_changed", { is_visible: !is });
    host.darken = (is) =>
      tell("theme_changed", { theme_params: { bg_color: is ? "#17212b" : "#ffffff" } });
    host.back = () => (mayGoBack ? tell("back_button_pressed") : (host.isClosed = true));
    host.reload = () => {
      forcing = setTimeout(() => frame().replaceWith(frame().cloneNode()), reloadsItself * 3000);
      if (reloadsItself) tell("reload_iframe");
    };
  }

  function vk() {
    const tell = (type, data = {}, more = {}) =>
      isWeb
        ? frame().contentWindow.postMessage({ type, data, ...more }, "*")
        : dispatchEvent(new CustomEvent("VKWebAppEvent", { detail: { type, data } }));
    const configure = (appearance, bottom = 34) => {
      const insets = platform === "ios" ? { insets: { top: 57, left: 0, right: 0, bottom } } : {};
      tell("VKWebAppUpdateConfig", { appearance, ...insets });
    };
    const typed = ([name, value]) => [name, /^\d+$/.test(value) ? +value : value];
    const everywhere = {
      VKWebAppInit() {
        if (isWeb) tell("VKWebAppSettings", {}, { frameId: "frame-1" });
        configure("dark");
      },
      VKWebAppClose: () => void (host.isClosed = true),
      VKWebAppAllowMessagesFromGroup: (data) => void (host.group = data.group_id),
      VKWebAppGetLaunchParams: async () =>
        Object.fromEntries([...new URLSearchParams(await window.signedNow())].map(typed)),
      VKWebAppShare(data) {
        if (host.cannotShare) throw new Error();
        host.shared = data.link;
        return { result: [] };
      },
      VKWebAppCopyText: (data) => ({ result: !!(host.copied = data.text) }),
    };
    const onPhones = {
      VKWebAppSetViewSettings: (data) => ({ result: !!(host.header = data.action_bar_color) }),
      VKWebAppTapticImpactOccurred: (data) => ({ result: !!(host.ticked = data.style) }),
      VKWebAppDownloadFile: (data) => ({
        result: !!(host.saved = data.filename && fetchable(data.url)),
      }),
    };
    const methods = isWeb ? everywhere : { ...everywhere, ...onPhones };
    async function hear(name, { request_id, ...data }) {
      host.told.push(name);
      try {
        const result = await methods[name](data);
        if (result) tell(`${name}Result`, { ...result, request_id });
      } catch {
        const error = { error_type: "client_error", error_data: { error_code: 6 } };
        tell(`${name}Failed`, { ...error, request_id });
      }
    }
    const each = (make) => Object.fromEntries(Object.keys(methods).map((n) => [n, make(n)]));
    if (isWeb) {
      addEventListener("message", ({ data: { type, handler, params, webFrameId } }) => {
        const isNamed = handler === "VKWebAppInit" || webFrameId === "frame-1";
        if (type === "vk-connect" && isNamed) hear(handler, params);
      });
    } else if (platform === "android") {
      window.AndroidBridge = each((name) => (json) => void hear(name, JSON.parse(json)));
    } else {
      const handler = (name) => ({ postMessage: (data) => void hear(name, data) });
      window.webkit = { messageHandlers: each(handler) };
    }
    host.agree = () => tell("VKWebAppAllowMessagesFromGroupResult", { result: true });
    host.hide = (is) => tell(is ? "VKWebAppViewHide" : "VKWebAppViewRestore");
    host.darken = (is) => configure(is ? "dark" : "light");
    host.refuseSharing = () => (host.cannotShare = true);
    host.showKeyboard = () => configure("dark", 336);
    // A phone keeps the app alive after Close, and loads nothing.
    host.reopen = (location) => (tell("VKWebAppChangeFragment", { location }), host.hide(false));
  }
}
