// Runs the browser tests, or says how to get the browser that they need.
import { spawnSync } from "node:child_process";
import { findChromium } from "./chromium.js";

if (findChromium()) {
  const args = ["node_modules/@playwright/test/cli.js", "test"];
  process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
} else {
  console.error(
    "The browser tests did not run, because no Chromium was found. Install one " +
      "(`sudo apt install chromium`, `brew install --cask chromium`, or Google Chrome), " +
      "or set CHROMIUM_PATH to its program.",
  );
  if (process.env.CI) process.exitCode = 1;
}
