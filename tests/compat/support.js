// What the oldest browsers that the page serves can do, by MDN's browser-compat-data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari_ios: 15.4, webview_android: 100, chrome_android: 100 };

/** The names of those that lack a feature. One that the data does not know, nobody lacks. */
export function lacking(feature, { prefixes = [], wholly = false } = {}) {
  const serves = (oldest) => (way) =>
    version(way.version_added) <= oldest &&
    !(version(way.version_removed) <= oldest) &&
    !(way.flags || way.alternative_name || (wholly && way.partial_implementation)) &&
    (!way.prefix || prefixes.includes(way.prefix));
  const support = feature?.__compat?.support ?? {};
  return Object.entries(OLDEST)
    .filter(([name, oldest]) => support[name] && ![support[name]].flat().some(serves(oldest)))
    .map(([name, oldest]) => `${data.browsers[name].name} ${oldest}`);
}

const version = (text) => parseFloat(`${text}`.replace("≤", ""));
