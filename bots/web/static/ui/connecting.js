// What stands in for a page while the club is slow to answer.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { notice } from "./widgets.js";

/** Its style shows it only after a moment. */
export const connecting = () =>
  h("div.connecting", {}, notice(h("p", { role: "status" }, say("offline-connecting"))));
