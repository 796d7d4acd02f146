import { execFileSync } from "node:child_process";
import type { Rules } from "../../src/rules/settings.js";

const LIBRARY = new URL("../../dist/index.js", import.meta.url).href;

export interface ColdRun {
  readonly exact: boolean;
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** Times a first call of the built library in a new process, and takes its peak memory. */
function coldCall(name: string, ...args: unknown[]): ColdRun {
  const script = `
    const library = await import(${JSON.stringify(LIBRARY)});
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    const { exact } = library.${name}(...${JSON.stringify(args)});
    const seconds = (performance.now() - start) / 1000;
    const { user, system } = process.cpuUsage(cpu);
    const megabytes = process.resourceUsage().maxRSS / 1024;
    console.log(JSON.stringify({ exact, seconds, cpuSeconds: (user + system) / 1e6, megabytes }));`;
  const flags = ["--input-type=module", "-e", script];
  return JSON.parse(execFileSync(process.execPath, flags, { encoding: "utf8" }));
}

export function coldOdds(rules: Partial<Rules>, players: number): ColdRun {
  return coldCall("odds", rules, players);
}

/** The CPU milliseconds of a first simulation, which solves the box or tabulates the strategy too. */
export function coldSimulation(rules: Partial<Rules>, strategy: string, turns: number): number {
  return 1000 * coldCall("simulate", rules, { strategy, turns, seed: 1 }).cpuSeconds;
}
