// A game's house rules as switches, wherever they are chosen.

import { h } from "../base/dom.js";

/** @import { Pick } from "../club/wire.js" */

/**
 * @param {Pick[]} rules
 * @param {((rule: Pick) => unknown) | false} flip false for someone who may only look
 */
export function houseRuleSwitches(rules, flip) {
  /** @param {Pick} rule */
  const row = (rule) => {
    const [label, about] = [`rule-${rule.option}`, `rule-${rule.option}-about`];
    const props = {
      ...{ type: "button", role: "switch", "aria-checked": rule.on, disabled: !flip },
      ...{ "aria-labelledby": label, "aria-describedby": about },
      onclick: () => flip && flip(rule),
    };
    const words = [h("b", { id: label }, rule.label), h("span.small", { id: about }, rule.about)];
    return h("button.switch", props, h("span", {}, words));
  };
  return h("div.house-rules", {}, rules.map(row));
}
