import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "reports/", "engine/", "tests/released/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**/*.js", "templates/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // The workshop's scripts share one scope. tsc, which sees them together, finds the names that none defines.
  {
    files: ["workshop/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  // Tests run in Node and hand functions to the browser.
  { files: ["tests/browser/**/*.js", "benches/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
