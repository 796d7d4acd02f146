import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/chromium.js";

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // The only images are textures, and drawing them without a GPU takes a tenth of the tests' time.
    launchOptions: {
      ...launchOptions,
      args: [...launchOptions.args, "--blink-settings=imagesEnabled=false"],
    },
    viewport: { width: 390, height: 844 },
    // Tests of motion and of offline play turn these back on.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
  },
});
