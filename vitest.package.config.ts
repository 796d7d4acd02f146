import { defineConfig } from "vitest/config";

// These checks install the package from scratch, so unlike `npm test` they need the network.
export default defineConfig({
  test: {
    include: ["e2e/package/*.check.ts"],
    globalSetup: "e2e/package/toolchains.ts",
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
  },
});
