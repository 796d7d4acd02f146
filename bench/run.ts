// `npm run bench` runs every benchmark, and `npm run bench -- solver` only those that it names.
import { cpus } from "node:os";

/** Each module exports `run`, which prints its figures. */
const BENCHMARKS: Record<string, () => Promise<{ run(): void | Promise<void> }>> = {
  web: () => import("./web.js"),
  records: () => import("./records.js"),
  history: () => import("./history.js"),
  solver: () => import("./solver.js"),
  extremes: () => import("./extremes.js"),
  estimates: () => import("./estimates.js"),
  opponents: () => import("./opponents.js"),
  online: () => import("./online.js"),
  groups: () => import("./groups.js"),
  spreadsheets: () => import("./spreadsheets.js"),
  limits: () => import("./limits.js"),
  "table-loading": () => import("./table-loading.js"),
};

const known = Object.keys(BENCHMARKS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`error: there is no benchmark "${unknown}": choose from ${known.join(", ")}`);
  process.exit(1);
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n## ${name}\n`);
  await (await BENCHMARKS[name]()).run();
}
