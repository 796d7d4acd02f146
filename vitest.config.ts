import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "e2e/**/*.test.ts"],
    setupFiles: ["e2e/support/seed-properties.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
