// Run from the repository's root by .ci/lint-js, so patterns are relative to that.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.nodeBuiltin },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", varsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // A starter declares what the learner has yet to use.
    files: ["**/starter/**"],
    rules: { "no-unused-vars": "off" },
  },
  {
    // The test completes this starter by copying the lesson's example, which declares Key.
    files: ["tui/testdata/pack/books/title/starter/answer.mjs"],
    languageOptions: { globals: { Key: "readonly" } },
  },
  {
    // Ignoring an argument is one way to be wrong.
    files: ["**/wrong/**"],
    rules: { "no-unused-vars": ["error", { args: "none", varsIgnorePattern: "^_", ignoreRestSiblings: true }] },
  },
];
