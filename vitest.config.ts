import { defineConfig } from "vitest/config";

/** These stand in for modules or for the browser's globals, so each file needs a process of its own. */
const ISOLATED = [
  "src/text/words.test.ts",
  "src/{web,server}/**/*.test.ts",
  "src/solver/layout.test.ts",
  "e2e/package/promises.test.ts",
  "e2e/model/*.test.ts",
];

export default defineConfig({
  test: {
    setupFiles: ["test-support/seed-properties.ts"],
    // No test reaches another host, and reading extra certificates would slow every command's start.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // Many tests wait on other processes, so even two cores have room for three at once.
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    projects: [
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      {
        extends: true,
        test: {
          name: "shared",
          include: ["src/**/*.test.ts", "e2e/**/*.test.ts"],
          exclude: ISOLATED,
          isolate: false,
        },
      },
    ],
  },
});
