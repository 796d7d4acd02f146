// The other versions of Node, npm and Firefox that the package is tried on. They are fetched once,
// before the checks, and kept under `node_modules`.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../test-support/command.js";
import { findOnPath, reportMissing } from "../../test-support/programs.js";

/** The oldest Node that `engines` allows, and each later line with long-term support. */
export const NODES = ["20.19", "22", "24", "26"];

/** Each npm, with a Node that it runs on. */
export const NPMS = [
  { npm: "10", node: "20.19" },
  { npm: "12", node: "24" },
];

const FOLDER = join(ROOT, "node_modules/.cache/toolchains");
const nodeFolder = (version) => join(FOLDER, `node-${version}`);
const npmFolder = (version) => join(FOLDER, `npm-${version}`);

/** The folders to put first on the PATH, for these versions to answer to `node` and `npm`. */
export function pathOf({ node, npm }: { node: string; npm?: string }) {
  const nodeBin = join(nodeFolder(node), "bin");
  return npm ? [join(npmFolder(npm), "node_modules/.bin"), nodeBin] : [nodeBin];
}

export const oldFirefox = (program: string) => join(FOLDER, "firefox-115/bin", program);

/** The packages of conda-forge that each folder holds. */
const ENVIRONMENTS = [
  ...NODES.map((node) => ({ folder: nodeFolder(node), packages: [`nodejs=${node}`] })),
  { folder: join(FOLDER, "firefox-115"), packages: ["firefox=115", "geckodriver"] },
];

const absent = () => ENVIRONMENTS.filter(({ folder }) => !existsSync(join(folder, "bin")));
export const hasToolchains = () => absent().length === 0;

export function setup() {
  if (!hasToolchains() && !findOnPath(["micromamba"])) {
    reportMissing(
      "micromamba was not found, so the checks on other browsers, Nodes and npms are left out. " +
        "Install micromamba and put it on the PATH: it fetches them from conda-forge.",
    );
    return;
  }
  const channel = ["--override-channels", "--channel", "conda-forge"];
  for (const { folder, packages } of absent()) {
    execFileSync("micromamba", ["create", "--yes", "--prefix", folder, ...channel, ...packages]);
  }
  for (const { npm } of NPMS) {
    execFileSync("npm", ["install", "--loglevel=error", "--prefix", npmFolder(npm), `npm@${npm}`]);
  }
}
