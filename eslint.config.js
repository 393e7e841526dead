import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "reports/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**/*.js", "templates/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // Tests run in Node and hand functions to the browser.
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
