import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

import { scripts } from "./tests/compat/scripts.js";
import { styles } from "./tests/compat/styles.js";

const compat = { rules: { scripts, styles } };

export default [
  {
    files: ["**/*.{js,cjs}"],
    languageOptions: { globals: globals.browser },
    rules: { ...js.configs.recommended.rules, eqeqeq: "error" },
  },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  {
    files: ["bots/web/static/**/*.js"],
    // Of that year's syntax, the rule refuses what the oldest browsers lack.
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    rules: { "compat/scripts": "error" },
  },
  {
    files: ["bots/web/static/worker/*.js"],
    languageOptions: { globals: { ...globals.serviceworker, RELEASE: "readonly" } },
  },
  {
    // Storage may be full or forbidden, which `recall` and `remember` allow for.
    files: ["bots/web/static/*/**/*.js"],
    ignores: ["**/base/stored.js"],
    rules: { "no-restricted-globals": ["error", "localStorage", "sessionStorage"] },
  },
  {
    files: ["bots/web/static/notice.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["bots/web/static/**/*.css"],
    language: "css/css",
    plugins: { css, compat },
    rules: { "compat/styles": "error" },
  },
];
