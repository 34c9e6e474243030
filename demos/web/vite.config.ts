// Builds every page in this folder into a static site that works from any address.
import { readdirSync } from "node:fs";
import { defineConfig } from "vitest/config";

export default defineConfig({
  base: "./",
  appType: "mpa",
  // The `gridway` package is linked from elsewhere in the repository.
  server: { fs: { allow: ["../.."] } },
  build: {
    target: "es2022",
    // three.js alone is past the default limit, and only the snowman's page loads it.
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      input: readdirSync(import.meta.dirname).filter((name) => name.endsWith(".html")),
    },
  },
  test: {
    // Software rendering takes every core, so the pages are played one at a time.
    fileParallelism: false,
    // Only a hang should end a test: a busy machine may be twenty times slower than an idle one.
    testTimeout: 600_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 120_000 } },
    projects: ["chromium", "firefox"].map((name) => ({ extends: true, test: { name, env: { PLAY_IN: name } } })),
  },
});
