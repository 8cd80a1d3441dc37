import js from "@eslint/js";
import html from "eslint-plugin-html";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  // The service's own pages are left out, and so is what is built from js/.
  { ignores: [".venv/", "build/", "**/assets/", "examples/coinrow.js"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["js/*.ts"] })),
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["examples/*.html"], plugins: { html }, languageOptions: { globals: globals.browser } },
];
