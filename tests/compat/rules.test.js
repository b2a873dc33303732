import { resolve } from "node:path";
import { describe, it } from "node:test";

import css from "@eslint/css";
import { RuleTester } from "eslint";

import { scripts } from "./scripts.js";
import { styles } from "./styles.js";

Object.assign(RuleTester, { describe, it });

/** Each refused text comes with what the complaint must name. */
function cases(file, valid, invalid) {
  const filename = resolve(file);
  return {
    valid: valid.map((code) => ({ code, filename })),
    invalid: Object.entries(invalid).map(([code, name]) => {
      return { code, filename, errors: [{ message: new RegExp(`${name}.* is missing in`) }] };
    }),
  };
}

new RuleTester({ plugins: { css }, language: "css/css" }).run(
  "styles",
  styles,
  cases(
    "sample.css",
    [
      "a:is(b):focus-visible { aspect-ratio: 1; inset: 0; gap: 1px; transform: translate(1px) }",
      "a { color: red; color: color-mix(in srgb, red, blue) }",
      "a { -webkit-user-select: none; user-select: none }",
      "@supports (translate: 0) { a { translate: 0 } }",
      "@media (forced-colors: active) { a { content: 'color-mix(' } }",
    ],
    {
      "a { color: color-mix(in srgb, red, blue) }": "color-mix",
      "a { --ink: color-mix(in srgb, red, blue) }": "color-mix",
      "a { color: red; color: color-mix(in srgb, var(--ink), blue) }": "color-mix",
      "a { color: light-dark(red, blue) }": "light-dark",
      "a:has(b) { top: 0 }": ":has",
      "a { translate: 1px }": "translate",
      "a { overflow: clip }": "overflow: clip",
      "a { user-select: none }": "user-select",
      "a { height: 100dvh }": "dvh",
      "a { b { top: 0 } }": "nesting",
      "@container (min-width: 1px) { a { top: 0 } }": "@container",
      "@media (width < 1px) { a { top: 0 } }": "range",
    },
  ),
);

new RuleTester().run(
  "scripts",
  scripts,
  cases(
    "sample.js",
    [
      "[1].at(-1); document.createElement('dialog').showModal(); structuredClone(/(?<a>b)/);",
      "navigator.vibrate?.(9);",
      "if (navigator.share) navigator.share({});",
      "const own = { toSorted() {} }; own.toSorted();",
      "async function f() { await f(); }",
    ],
    {
      "[2, 1].toSorted();": "toSorted",
      "/(?<=a)b/.test('');": "lookbehind",
      "new RegExp('(?<!a)b');": "lookbehind",
      "Object.groupBy([], String);": "groupBy",
      "new Map().keys().map(String);": "map",
      "AbortSignal.timeout(1);": "timeout",
      "document.body.inert = true;": "inert",
      "h('p', { inert: true });": "inert",
      "navigator.vibrate(9);": "vibrate",
      "requestIdleCallback(() => {});": "requestIdleCallback",
      "class A { static {} }": "static block",
      "await 1;": "await",
    },
  ),
);
