import type { Rules } from "../src/rules/settings.js";
import { printRow, printTitles, setUpLabel } from "./markdown.js";
import { coldOdds } from "./solver/cold.js";

/** Twelve tiles shut one at a time have the largest move graph. */
const SLOWEST = { tiles: 12, shut: "one" } as const;
const CYCLES = { format: "target", shutWins: false, targetCheck: "turn" } as const;

/** The largest set-ups that each exact method takes on, then the largest that the rules allow. */
const SET_UPS: [Partial<Rules>, number][] = [
  [{}, 40],
  [SLOWEST, 28],
  [{ ...SLOWEST, scoring: "digits", format: "pot" }, 4],
  [{ ...SLOWEST, format: "rounds", rounds: 19 }, 2],
  [{ ...SLOWEST, ...CYCLES, target: 121 }, 2],
  [{ ...CYCLES, target: 209 }, 2],
  [{ tiles: 12, scoring: "digits" }, 40],
  [{ tiles: 12, scoring: "digits", format: "rounds", rounds: 50 }, 40],
  [{ tiles: 12, scoring: "digits", ...CYCLES, target: 123456789101112 }, 40],
  [
    {
      tiles: 12,
      scoring: "digits",
      format: "elimination",
      shutWins: false,
      target: 123456789101112,
    },
    40,
  ],
  [
    {
      tiles: 6,
      scoring: "count",
      format: "elimination",
      shutWins: false,
      starter: "rotating",
      target: 1000,
    },
    40,
  ],
];

export function run(): void {
  printTitles("Set-up", "Answer", "Time", "CPU time", "Memory");
  for (const [rules, players] of SET_UPS) {
    const { exact, seconds, cpuSeconds, megabytes } = coldOdds(rules, players);
    const times = [seconds, cpuSeconds].map((time) => `${time.toFixed(1)} s`);
    printRow(
      setUpLabel(rules, players),
      exact ? "exact" : "estimate",
      ...times,
      `${megabytes.toFixed(0)} MB`,
    );
  }
}
