// Holds the site to the browsers that `browserslist` in package.json names.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { afterAll, expect, test } from "vitest";
import { OLDEST as NAMED } from "../../scripts/browsers.js";
import { ROOT, scratchFolder } from "../../test-support/command.js";
import {
  firstVersion,
  lacking,
  OLDEST,
  scriptFeatures,
  styleFeatures,
} from "./browser-features.js";

/** What the site may use though a supported browser lacks it, by the reason that it does no harm. */
const EXCUSED = {
  "has a polyfill": [
    ...["toReversed", "toSorted", "toSpliced", "with"].map((name) => `builtins.Array.${name}`),
    "builtins.Intl.Segmenter",
    "selectors.has",
  ],
  "is used only where it is found": [
    "Navigator.setAppBadge",
    "Navigator.share",
    "Navigator.wakeLock",
    "NotificationEvent.notification",
    "WakeLock",
    "WakeLockSentinel",
  ],
  "gets a prefixed twin in the build": ["print-color-adjust", "user-select"],
  "means nothing where it is lacking": [
    "-webkit-inner-spin-button",
    "-webkit-tap-highlight-color",
    "cursor",
    "forced-color-adjust",
    "text-size-adjust",
  ],
  "only saves time": ["at-rules.property"],
  "only tidies": [
    "align-content.safe",
    "at-rules.page",
    "grid-template-rows.subgrid",
    "hyphens",
    "scrollbar-width",
    "text-wrap",
    "word-break.auto-phrase",
  ],
};

function unexcused(features: string[]) {
  const excused = Object.values(EXCUSED).flat();
  return lacking(features).filter(
    (name) => !excused.some((part) => `${name}.`.includes(`.${part}.`)),
  );
}

/** The same, by es-check's names. */
const EXCUSED_IN_BUNDLE = [
  ...["ArrayToReversed", "ArrayToSorted", "ArrayToSpliced", "ArrayWith"],
  // Signals use it only as a key, which may as well be undefined.
  "SymbolDispose",
  // Safari fails only if a second module imports one that still waits. Screens load after the wait.
  "TopLevelAwait",
];

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true }));

function sample(name: string, code: string) {
  writeFileSync(join(scratch, name), code);
  return join(scratch, name);
}

function esCheck(...args: string[]) {
  const { status, stdout, stderr } = spawnSync("node_modules/.bin/es-check", args, { cwd: ROOT });
  return `${stdout}${stderr}status ${status}`;
}

const checkBundle = (files: string) =>
  esCheck("checkBrowser", files, "--module", "--checkFeatures", `--ignore=${EXCUSED_IN_BUNDLE}`);

function projectOf(config: string) {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: expect.unreachable };
  return ts.getParsedCommandLineOfConfigFile(join(ROOT, "src/web", config), {}, host);
}

test("the built scripts, libraries included, have no newer syntax or built-in", () => {
  expect(checkBundle("dist/web/**/*.js")).toMatch(/checking \d\d+ files.*status 0$/s);
  expect(checkBundle(sample("syntax.js", "/[a--b]/v.test(a)"))).toContain("syntax.js");
  expect(checkBundle(sample("built-in.js", "Object.groupBy(a, b)"))).toContain("GroupBy");
});

test("the page and its workers call nothing newer", () => {
  const projects = ["tsconfig.json", "device/offline/tsconfig.worker.json"].map(projectOf);
  const used = projects.flatMap(({ fileNames, options }) => scriptFeatures(fileNames, options));
  expect(unexcused(used)).toEqual([]);

  const code = `document.body.showPopover(); requestIdleCallback(() => URL.canParse(""));
    new Float64Array().toSorted(); new Intl.NumberFormat("en", { roundingMode: "ceil" });`;
  expect(unexcused(scriptFeatures([sample("calls.ts", code)], projects[0].options))).toEqual([
    "api.HTMLElement.showPopover",
    "api.URL.canParse_static",
    "api.Window.requestIdleCallback",
    "javascript.builtins.Intl.NumberFormat.NumberFormat.options_parameter.options_roundingMode_parameter",
    "javascript.builtins.TypedArray.toSorted",
  ]);
});

test("the built styles use nothing newer", () => {
  const folder = join(ROOT, "dist/web/assets");
  const sheets = readdirSync(folder).filter((name) => name.endsWith(".css"));
  const used = sheets.flatMap((name) => styleFeatures(readFileSync(join(folder, name), "utf8")));
  expect(unexcused(used)).toEqual([]);

  const css = "@starting-style { :popover-open { top: 1lh; --a: color-mix(in srgb, red, blue) } }";
  expect(unexcused(styleFeatures(css))).toEqual([
    "css.at-rules.starting-style",
    "css.selectors.popover-open",
    "css.types.color.color-mix",
    "css.types.length.lh",
  ]);
});

test("the notice for older browsers starts just below the supported ones", () => {
  const source = readFileSync(join(ROOT, "src/web/old-browser.ts"), "utf8");
  expect(source).toMatch(/"1lh".*"fromAsync" in Array/);
  const probes = ["css.types.length.lh", "javascript.builtins.Array.fromAsync"];
  for (const [browser, oldest] of Object.entries(OLDEST)) {
    expect(Math.min(...probes.map((probe) => firstVersion(probe, browser)))).toBe(oldest);
  }
});

test("the manual names the same browsers", () => {
  const manual = readFileSync(join(ROOT, "docs/installing.md"), "utf8");
  for (const name of NAMED) expect(manual).toContain(name);
});
