import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

/** What splash.js declares for the page's modules. */
const fromSplash = ["arcadeFailed", "arcadeSpeak", "arcadeSystemLanguage", "arcadeText"];
const splashGlobals = (access) => Object.fromEntries(fromSplash.map((name) => [name, access]));

export default [
  js.configs.recommended,
  {
    languageOptions: {
      ecmaVersion: 2022,
      globals: { ...globals.browser, Go: "readonly", ...splashGlobals("readonly") },
    },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 120],
      "no-var": "error",
      "prefer-const": "error",
      "no-shadow": "error",
      // The page's content policy has to allow these, for the sake of WebAssembly in old browsers.
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "Safari 15 has no static blocks." },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari 15 has no lookbehind." },
      ],
    },
  },
  // This holds the page to the browsers in package.json. It sees globals and their members, but not the
  // methods of other objects, so an end-to-end test also plays with every newer feature taken away.
  {
    ...compat.configs["flat/recommended"],
    files: ["internal/front/web/page/*.js"],
    settings: { polyfills: ["navigator.storage", "screen.orientation"] }, // The page does without them.
  },
  {
    files: ["**/splash.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2015, globals: splashGlobals("off") },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] }, // This syntax must name what it catches.
  },
  { ignores: ["dist", "internal/front/web/bundle", "**/testdata"] },
];
