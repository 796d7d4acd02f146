// The browsers other than Chromium, each under its own WebDriver server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { Builder, type WebDriver } from "selenium-webdriver";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "../../test-support/command.js";
import { findOnPath, freePort } from "../../test-support/programs.js";
import { oldFirefox } from "./toolchains.js";

const firefox = (binary: string) => ({
  server: [oldFirefox("geckodriver")],
  capabilities: {
    browserName: "firefox",
    "moz:firefoxOptions": {
      binary,
      args: ["-headless"],
      prefs: { "ui.prefersReducedMotion": 1 },
    },
  },
});

export const BROWSERS = {
  "Firefox 115": () => firefox(oldFirefox("FirefoxApp/firefox")),
  "Firefox ESR": () => firefox(findOnPath(["firefox-esr", "firefox"])),
  WebKit: () => ({
    server: [
      "xvfb-run",
      "--auto-servernum",
      "--server-args=-screen 0 1400x1000x24",
      "WebKitWebDriver",
    ],
    capabilities: { browserName: "MiniBrowser" },
  }),
};

/** Opens a browser with a new profile, which closes when the running test ends. */
export async function openBrowser(name: keyof typeof BROWSERS) {
  const { server, capabilities } = BROWSERS[name]();
  const [home, port] = [scratchFolder(), await freePort()];
  const child = spawn(server[0], [...server.slice(1), `--port=${port}`], {
    env: { ...process.env, HOME: home },
    stdio: "ignore",
    // In a group of their own, the driver, the browser and the display all end together.
    detached: true,
  });
  await once(child, "spawn");
  const ended = once(child, "exit");
  let driver: WebDriver | undefined;
  onTestFinished(async () => {
    await driver?.quit().catch(() => undefined);
    process.kill(-child.pid);
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/status`)).ok).toBe(true);
  driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  await driver.manage().setTimeouts({ implicit: 30_000 });
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  return driver;
}
