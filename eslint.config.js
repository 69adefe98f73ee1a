import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, Go: "readonly", arcadeFailed: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" },
  },
  { files: ["**/splash.js"], languageOptions: { sourceType: "script", ecmaVersion: 2015, globals: { arcadeFailed: "off" } } },
  { ignores: ["dist", "internal/front/web/bundle"] },
];
