// The page as a Mini App: which messenger launched it, and at which table.

import { recall, remember } from "../base/stored.js";
import { signIn } from "./api.js";
import { app } from "./app.js";
import { launchData, noteLaunch, pathTo } from "./messengers/session.js";
import { hasTelegram, inTelegram } from "./messengers/telegram.js";
import { hasVk, inVk } from "./messengers/vk.js";
import { isFramed } from "./messengers/window.js";
import { address, renameAddress } from "./routes.js";

export function launch() {
  const [query, hash] = [location.search.slice(1), location.hash.slice(1)];
  const given = new URLSearchParams(hash);
  const signed = given.get("tgWebAppData");
  const name = signed ? "telegram" : query.includes("vk_app_id=") ? "vk" : "";
  const code = signed ? new URLSearchParams(signed).get("start_param") : name && hash;
  renameAddress(pathTo(code, address()));
  // In a browser's own tab, launch data could only be somebody else's.
  if (!(isFramed || hasTelegram() || hasVk())) {
    if (recall("app", true)) signIn("", true);
    return remember("app", "", true);
  }
  app.name = name || recall("app", true);
  remember("app", app.name, true);
  const data = signed ?? query;
  if (name && data !== launchData()) noteLaunch(data);
  if (app.name === "telegram") inTelegram(given);
  else inVk();
}
