import { defineConfig } from "@playwright/test";

// Playwright only runs the TypeScript here. No browser is started.
export default defineConfig({ testMatch: "*.bench.ts", workers: 1, timeout: 1_800_000, reporter: "list" });
