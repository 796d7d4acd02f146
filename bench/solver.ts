import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Bench } from "tinybench";
import type { StrategyName } from "../src/bots/strategy-names.js";
import { newGame } from "../src/library/games.js";
import { simulate } from "../src/library/strategies.js";
import { layoutOf } from "../src/rules/box/layouts.js";
import { OPERATIONS } from "../src/rules/box/operations.js";
import { PRESETS } from "../src/rules/presets.js";
import { DEFAULT_RULES, type Rules } from "../src/rules/settings.js";
import { buildMoveGraph } from "../src/solver/move-graph.js";
import { emptyPlay, sweep } from "../src/solver/sweep.js";
import { modelOf } from "../src/solver/turn-model.js";
import { aimOf } from "../src/solver/turn-plan.js";
import { plainMatch, plainTurn } from "../test-support/plain-solver.js";
import { printRow, printTitles } from "./markdown.js";
import { coldOdds, coldSimulation } from "./solver/cold.js";

const BOXES = [9, 12].map((tiles) => ({ ...DEFAULT_RULES, tiles }));
const TWO_ROWS = PRESETS["two-rows"];
const ALL_OPERATIONS = { ...DEFAULT_RULES, tiles: 12, operations: OPERATIONS };
const STRATEGIES = ["score", "shut", "greedy", "casual", "random"] as const;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median milliseconds of warmed-up work. */
function timeOf(work: () => unknown): number {
  const bench = new Bench({ time: 400, iterations: 3, warmupIterations: 1, throws: true });
  const [{ result }] = bench.add("work", () => void work()).runSync();
  return result.state === "completed" ? result.latency.p50 : Number.NaN;
}

function cpuTimeOf(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function inMilliseconds(time: number): string {
  return `${Number(time.toPrecision(2))} ms`;
}

function cold(rules: Rules, players: number): string {
  const runs = Array.from({ length: 3 }, () => coldOdds(rules, players));
  const megabytes = Math.max(...runs.map((each) => each.megabytes)).toFixed(0);
  return `${inMilliseconds(1000 * median(runs.map(({ cpuSeconds }) => cpuSeconds)))}, ${megabytes} MB`;
}

const ROWS: Record<string, (rules: Rules) => string> = {
  "Build the move graph": (rules) => inMilliseconds(timeOf(() => buildMoveGraph(rules))),
  "One sweep: best play from every board": (rules) => {
    const model = modelOf(rules);
    const [aim, play] = [aimOf(model, "score"), emptyPlay(model)];
    return inMilliseconds(timeOf(() => sweep(model, aim, play)));
  },
  "Baseline: the same by plain memoised recursion": (rules) => {
    const ending = (open: TileSet) => [-layoutOf(rules).score(open), Number(open === 0)];
    return inMilliseconds(timeOf(() => plainTurn(rules, ending)(layoutOf(rules).start)));
  },
  "Exact odds for a round of two seats": (rules) => cold(rules, 2),
  "Baseline: the same by plain recursion over the engine": (rules) =>
    inMilliseconds(cpuTimeOf(() => plainMatch(newGame(rules, 2)))),
  "Exact odds for a round of four seats": (rules) => cold(rules, 4),
  "Exact two-player `race`": ({ tiles }) => cold({ ...PRESETS.race, tiles }, 2),
  "Exact two-player `knockout`": ({ tiles }) => cold({ ...PRESETS.knockout, tiles }, 2),
};

/** Each strategy's median time, and its ratio to `score`. They run in turn, to share the host's load. */
function printSimulation(
  title: string,
  measure: (rules: Rules, strategy: StrategyName) => number,
): void {
  const byBox = [...BOXES, TWO_ROWS].map((rules) => {
    const rounds = Array.from({ length: 7 }, () => STRATEGIES.map((each) => measure(rules, each)));
    const times = STRATEGIES.map((_, index) => median(rounds.map((round) => round[index])));
    return times.map((time) => `${inMilliseconds(time)}, ${(time / times[0]).toFixed(2)}×`);
  });
  console.log();
  printTitles(title, "9 tiles", "12 tiles", "Two rows of nine");
  for (const [index, strategy] of STRATEGIES.entries())
    printRow(`\`${strategy}\``, ...byBox.map((cells) => cells[index]));
}

/** An empty environment, since settings such as extra certificates slow Node's own start. */
function startTime(args: string[]): number {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, args, { env: {} });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed`);
  return performance.now() - start;
}

function printStart(): void {
  const bin = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
  const commands = [
    ["-e", "0"],
    [bin, "advise", "--open", "1-9", "--roll", "3,5"],
  ];
  const pairs = Array.from({ length: 21 }, () => commands.map(startTime));
  const [bare, advise] = [0, 1].map((index) => median(pairs.map((pair) => pair[index])));
  const ratio = (advise / bare).toFixed(2);
  console.log(
    `\n\`advise\` takes ${inMilliseconds(advise)}, ${ratio} times the ${inMilliseconds(bare)} of \`node -e 0\`.`,
  );
}

export function run(): void {
  printTitles("Work", "9 tiles", "12 tiles");
  for (const [work, measure] of Object.entries(ROWS)) printRow(work, ...BOXES.map(measure));
  console.log();
  printTitles("Work", "12 tiles, all three operations", "Two rows of nine");
  for (const [work, measure] of Object.entries(ROWS)) {
    if (/^(Build|One sweep|Exact odds for a round of two)/.test(work))
      printRow(work, ...[ALL_OPERATIONS, TWO_ROWS].map(measure));
  }
  console.log();
  printTitles("Exact odds for two", "In a new process");
  for (const name of ["four-sided", "best-of-three", "count-up"] as const)
    printRow(`\`${name}\``, cold(PRESETS[name], 2));
  printSimulation("Five million turns", (rules, strategy) =>
    cpuTimeOf(() => simulate(rules, { strategy, turns: 5e6, seed: 1 })),
  );
  printSimulation("A million turns, first call", (rules, strategy) =>
    coldSimulation(rules, strategy, 1e6),
  );
  printStart();
}
