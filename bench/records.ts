// Whether reading a record takes time and memory in proportion to its size.
import { execFileSync } from "node:child_process";

const SIZES = [5_000, 50_000, 500_000];

// Each size gets a process of its own, so that its peak memory is its own.
const measure = (actions: number): string => `
  import { readRecord, writeRecord } from "shut-the-box";
  const head = '{"version":1,"rules":{"format":"target","shutWins":false},"players":[{"name":"A"},{"name":"B"}]';
  const text = head + ',"actions":[' + '{"open":[]},'.repeat(${actions - 1}) + '{"open":[]}]}';
  const [memory, start] = [process.resourceUsage().maxRSS, performance.now()];
  writeRecord(readRecord(text));
  console.log(JSON.stringify({
    actions: ${actions},
    kB: Math.round(text.length / 1000),
    "read, check and write, ms": Math.round(performance.now() - start),
    "peak memory added, MB": Math.round((process.resourceUsage().maxRSS - memory) / 1000),
  }));`;

export function run(): void {
  const inOwnProcess = (actions: number): Buffer =>
    execFileSync(process.execPath, ["--input-type=module", "-e", measure(actions)]);
  console.table(SIZES.map((actions) => JSON.parse(String(inOwnProcess(actions)))));
}
