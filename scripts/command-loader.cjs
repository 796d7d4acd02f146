#!/usr/bin/env node
// Installed as `dist/cli/main.js`. It runs the bundled command from the bytecode that the build kept.
// Another version of Node turns that bytecode down, and compiles the source as usual.
const { existsSync, readFileSync } = require("node:fs");
const { Script } = require("node:vm");

const filename = `${__dirname}/start.js`;
const bytecodeFile = `${__dirname}/start.bytecode`;
const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: existsSync(bytecodeFile) ? readFileSync(bytecodeFile) : undefined,
});
script.runInThisContext()(require, filename, (specifier) => import(specifier));

module.exports = { script, bytecodeFile };
