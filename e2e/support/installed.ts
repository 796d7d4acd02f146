import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { expect } from "vitest";
import { ROOT } from "../../test-support/command.js";
import { launchOptions } from "./chromium.js";

/** The environment of a user's own shell, without what `npm run` hands down. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV|VITEST)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.startsWith(join(ROOT, "node_modules")))
    .join(":"),
  npm_config_prefer_offline: "true",
};

/** A user's shell in some folder. The folders in `path` come first on its PATH. */
export class Shell {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;

  constructor(cwd: string, path: string[] = [], variables = {}) {
    this.cwd = cwd;
    this.env = { ...env, ...variables, PATH: [...path, env.PATH].join(":") };
  }

  run(command: string, args: string[], input = "") {
    const options = { cwd: this.cwd, env: this.env, input, maxBuffer: 100e6 };
    return execFileSync(command, args, { ...options, encoding: "utf8", stdio: "pipe" });
  }

  sh(script: string) {
    return this.run("sh", ["-ec", script]);
  }
}

/** Opens a page in Chromium for the length of `use`, which must cause no error on it. */
export async function inChromium(url: string, use) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    page.on("response", (response) => response.status() >= 400 && errors.push(response.url()));
    await page.goto(url);
    await use(page);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
}

/** Starts a server by a command line, and plays a roll with a hint, which needs every kind of asset. */
export async function expectServesTheGame({ cwd, env }: Shell, command: string, args: string[]) {
  const flags = ["--port", "0", "--database", join(cwd, "tables.db")];
  const server = spawn(command, [...args, ...flags], { cwd, env, detached: true });
  const ended = once(server, "close");
  try {
    let output = "";
    const url = await new Promise<string>((resolve, reject) => {
      server.stderr.on("data", (text) => (output += text));
      server.stdout.on("data", (text) => {
        const address = /http:\/\/127\S+\//.exec(String(text));
        if (address) resolve(address[0]);
      });
      ended.then(() => reject(new Error(`the server did not start: ${output}`)));
    });
    await inChromium(url, async (page) => {
      await page.getByRole("button", { name: "Roll" }).click();
      await page.getByRole("button", { name: "Hint" }).click();
      await page
        .getByRole("button", { name: /^Tile \d, open, hinted/ })
        .first()
        .waitFor();
    });
  } finally {
    if (server.exitCode === null) process.kill(-server.pid, "SIGTERM");
    await ended;
  }
}

/** Runs every subcommand of an installed command, in a folder outside the checkout. */
export async function expectEveryCommandWorks(shell: Shell, bin: string) {
  cpSync(join(ROOT, "examples"), shell.cwd, { recursive: true });
  const uses = {
    play: [["--seed", "1"], /You rolled \d.*Unfinished/s],
    replay: [["game.json", "--json"], /"finished":true/],
    review: [["game.json", "--json"], /"luck"/],
    solve: [["--preset", "automatic", "--json"], /"expectedScore":11\.663/],
    advise: [["--open", "1-9", "--roll", "3,5", "--json"], /"moves":\[\{"tiles":\[8\]/],
    compare: [
      ["greedy", "random", "--tiles", "6", "--json"],
      /"greedy".*"random"|"random".*"greedy"/,
    ],
    odds: [["--players", "2", "--json"], /"winShare":\[0\.5014/],
    simulate: [["--strategy", "greedy", "--turns", "1000", "--json"], /"turns":1000/],
    strategy: [["--tiles", "6", "--csv"], /^open/],
    verify: [["online.json"], /proof holds for 16 rolls/],
  };
  const offered = [...shell.run(bin, ["--help"]).matchAll(/^ {2}([a-z]+) /gm)].map(
    ([, name]) => name,
  );
  expect(offered.filter((name) => name !== "help").sort()).toEqual(
    [...Object.keys(uses), "serve", "backup", "groups"].sort(),
  );
  for (const [name, [args, expected]] of Object.entries(uses)) {
    expect(shell.run(bin, [name, ...args], "\n")).toMatch(expected);
  }
  expect(shell.run(bin, ["--version"]).trim()).toBe(
    JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version,
  );
  await expectServesTheGame(shell, bin, ["serve"]);
  shell.run(bin, ["backup", "copy.db", "--database", "tables.db"]);
  const listed = shell.run(bin, ["groups", "list", "--database", "copy.db", "--json"]);
  expect(JSON.parse(listed)).toEqual({ groups: [] });
}
