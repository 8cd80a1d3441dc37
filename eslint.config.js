import js from "@eslint/js";
import html from "eslint-plugin-html";
import globals from "globals";

export default [
  // The service's own pages are left out, and examples/coinrow.js is a link to the module.
  { ignores: [".venv/", "build/", "**/assets/!(coinrow).js", "examples/coinrow.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error" } },
  // The module may use only what both browsers and Node have.
  { files: ["**/coinrow.js"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["examples/*.html"], plugins: { html }, languageOptions: { globals: globals.browser } },
];
