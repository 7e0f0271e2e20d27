// build-aux/lint puts the pinned packages on NODE_PATH.
const { configs } = require("@eslint/js");
const globals = require("globals");

module.exports = [
  configs.recommended,
  {
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
    languageOptions: { globals: globals.node },
  },
  { files: ["**/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["docs/examples/*.mjs"], languageOptions: { globals: globals.browser } },
  // The files of the web game share one scope, in which tsc checks the names.
  {
    files: ["src/player/**/*.js"],
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
];
