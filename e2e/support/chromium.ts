import { existsSync } from "node:fs";
import { findOnPath } from "../../test-support/programs.js";

/** The headless shell is Chromium without its windows, and runs the tests in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function findChromium() {
  return process.env.CHROMIUM_PATH ?? findOnPath(NAMES) ?? USUAL_PLACES.find(existsSync);
}

/** A name that reaches this machine as a phone on a home network would: not a secure context. */
export const HOME_NETWORK_HOST = "box.home.test";

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1`,
  ],
};
