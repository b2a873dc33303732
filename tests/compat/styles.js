// An ESLint rule: no CSS that the oldest browsers lack, unless they are given something else.

import { data, lacking } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = { ...types, ...types.color, ...types.image, ...types.gradient };
for (const kind of ["basic-shape", "easing-function", "filter-function", "transform-function"]) {
  Object.assign(FUNCTIONS, types[kind]);
}
FUNCTIONS.linear = FUNCTIONS["linear-function"];
const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];
// A browser that ignores one of these loses nothing that a player needs.
const HARMLESS =
  /^(-webkit-|forced-color|overscroll-behavior|scrollbar-|accent-color|cursor$|resize$)/;

export const styles = {
  create(context) {
    const source = context.sourceCode;
    const isTested = (node) =>
      source.getAncestors(node).some((each) => each.type === "Atrule" && each.name === "supports");

    function check(node, name, feature, how) {
      const browsers = lacking(feature, how).join(" and ");
      if (browsers && !HARMLESS.test(name) && !isTested(node)) {
        context.report({ loc: node.loc, message: `${name} is missing in ${browsers}` });
      }
    }

    function declared(node, before, all) {
      const { property } = node;
      const text = source.getText(node.value).replace(/"[^"]*"|'[^']*'|\/\*.*?\*\//gs, "");
      const prefixes = all.some((each) => each.property === `-webkit-${property}`) && ["-webkit-"];
      if (HARMLESS.test(property)) return;
      if (!property.startsWith("--")) {
        check(node, property, properties[property], { prefixes: prefixes || [] });
      }
      // With a variable in it, a value is not dropped for the earlier one: it empties the property.
      const fallsBack = before.some((each) => each.property === property);
      if (fallsBack && !/var\(|env\(/.test(text) && !property.startsWith("--")) return;
      for (const [, unit, word, call] of text.matchAll(/#\w+|-?[\d.]+([a-z]*)|([\w-]+)(\()?/g)) {
        if (call) check(node, `${word}()`, FUNCTIONS[word]);
        else if (word && !prefixes)
          check(node, `${property}: ${word}`, properties[property]?.[word]);
        else if (unit) {
          check(node, unit, types.length[UNITS.find(([form]) => form.test(unit))?.[1] ?? unit]);
        }
      }
      if (/\(\s*from\s/.test(text))
        check(node, "a relative colour", types.color.rgb.relative_syntax);
    }

    return {
      Block({ children }) {
        children.forEach((node, place) => {
          if (node.type === "Declaration") declared(node, children.slice(0, place), children);
        });
      },
      "Rule Rule, Rule Atrule": (node) => check(node, "nesting", selectors.nesting),
      "PseudoClassSelector, PseudoElementSelector": (node) =>
        node.name.startsWith("-") || check(node, `:${node.name}`, selectors[node.name]),
      "Nth[selector]": (node) => check(node, "`of`", selectors["nth-child"].of_syntax),
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      Feature: (node) => check(node, node.name, atRules.media[node.name]),
      FeatureRange: (node) => check(node, "a range in a query", atRules.media.range_syntax),
      "Condition > Identifier[name='or']": (node) => check(node, "`or`", atRules.media.or_syntax),
    };
  },
};
