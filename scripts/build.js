// Builds the library and the command with tsc, and the web game with Vite, into `dist`.
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compressFolder } from "./compress.js";
import { root, run } from "./run.js";
import { BUILD_STAMP, sourceDigest } from "./stamp.js";

run(process.execPath, ["scripts/messages.js"]);
const digest = sourceDigest();
rmSync(BUILD_STAMP, { force: true });
rmSync(join(root, "dist"), { recursive: true, force: true });
// Checking types would double the wait for a first game, and `npm run typecheck` does it.
run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.node.json", "--noCheck"]);
run(process.execPath, ["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"]);
compressFolder(join(root, "dist/web"));
chmodSync(join(root, "dist/cli/main.js"), 0o755);
writeFileSync(BUILD_STAMP, digest);
