// Saving a record, a calendar file or a picture. It has a real address, since phones' apps cannot save a blob.

import { h } from "../base/dom.js";
import { api, ROOT } from "./api.js";
import { app } from "./app.js";

/**
 * Throws a `Refusal` if the club refuses.
 * @param {string} owner a table or a circle, as a path under api/v1/
 * @param {object} [which]
 */
export async function saveFile(owner, which = {}) {
  const { path, name } = await api(`${owner}/download`, which);
  const href = location.origin + ROOT + path;
  // Not waited for: a messenger may never answer.
  if (app.download) app.download(href, name);
  else h("a", { href, download: name }).click();
}

/**
 * In a tab of the browser's own, which may save what a frame may not.
 * @param {string} href
 */
export function openOutside(href) {
  h("a", { href, target: "_blank" }).click();
}
