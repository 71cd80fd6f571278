// Run from the project's root, so that it covers the scripts that ship as well.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/test-results", "**/playwright-report", "**/.venv", "**/.kubernetes", "**/.powershell", "frontend/public/xterm"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["end2end/**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["frontend/public/{start,device,looks,terminal}.js", "crates/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["frontend/public/worker.js"], languageOptions: { globals: globals.serviceworker } },
];
