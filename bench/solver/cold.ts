import { execFileSync } from "node:child_process";
import type { Rules } from "../../src/rules/settings.js";

const LIBRARY = new URL("../../dist/index.js", import.meta.url).href;

export interface ColdRun {
  readonly exact: boolean;
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** Times the built library's first call of `odds` in a new process, and takes its peak memory. */
export function coldOdds(rules: Partial<Rules>, players: number): ColdRun {
  const script = `
    const { odds } = await import(${JSON.stringify(LIBRARY)});
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    const { exact } = odds(${JSON.stringify(rules)}, ${players});
    const seconds = (performance.now() - start) / 1000;
    const { user, system } = process.cpuUsage(cpu);
    const megabytes = process.resourceUsage().maxRSS / 1024;
    console.log(JSON.stringify({ exact, seconds, cpuSeconds: (user + system) / 1e6, megabytes }));`;
  const flags = ["--input-type=module", "-e", script];
  return JSON.parse(execFileSync(process.execPath, flags, { encoding: "utf8" }));
}
