import js from "@eslint/js";
import html from "eslint-plugin-html";
import globals from "globals";
import typescript from "typescript-eslint";

const PAGES = "service/coinrow/api/web/assets";
// These scripts of the pages are older than the linter.
const UNLINTED = [
  ...["address", "api", "arena", "board", "coins", "commentary", "dom", "entrants", "exchange", "forms", "fragment"],
  ...["game", "money", "play", "problems", "review", "row", "setup", "standings", "starts", "strategies", "task"],
];

export default [
  { ignores: [".venv/", "build/", ...UNLINTED.map((name) => `${PAGES}/${name}.js`)] },
  { ignores: ["**/coinrow.js", "**/coinrow.d.ts"] }, // built from js/
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["js/*.ts"] })),
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: [`${PAGES}/*.js`], languageOptions: { globals: globals.browser } },
  { files: ["examples/*.html"], plugins: { html }, languageOptions: { globals: globals.browser } },
];
