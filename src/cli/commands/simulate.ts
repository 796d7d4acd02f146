import { STRATEGY_NAMES } from "../../bots/strategy-names.js";
import { checkTurns, evaluate, simulate } from "../../library/strategies.js";
import { parseChoice } from "../../rules/unchecked.js";
import { percent, points } from "../../text/figures.js";
import { unwrap } from "../../text/problems.js";
import { grouped } from "../../text/words.js";
import { histogram } from "../analysis/histogram.js";
import { printCsv, printJson, printReport } from "../analysis/report.js";
import { counted } from "../io/english.js";
import { plainText } from "../io/plain-text.js";
import { table } from "../io/table.js";
import { numberOrText, type RuleFlags, rulesFromFlags } from "../usage/rule-flags.js";

interface SimulateFlags extends RuleFlags {
  readonly strategy: string;
  readonly turns: string;
  readonly seed?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** Tells of a long run on standard error: in place on a terminal, and now and then in a log. */
function progressOf(turns: number): (played: number) => void {
  const inPlace = process.stderr.isTTY && process.env.TERM !== "dumb";
  const [erase, end, pause] = inPlace ? ["\r\u001b[K", "", 250] : ["", "\n", 5000];
  let due = performance.now() + 2 * pause;
  return (played) => {
    if (played === turns) process.stderr.write(erase);
    if (played === turns || performance.now() < due) return;
    due = performance.now() + pause;
    process.stderr.write(
      `${erase}${percent(played / turns, 0)}: ${grouped(played)} of ${grouped(turns)} turns${end}`,
    );
  };
}

export function simulateCommand(flags: SimulateFlags): void {
  const rules = rulesFromFlags(flags);
  const strategy = unwrap(parseChoice("--strategy", STRATEGY_NAMES, flags.strategy));
  const turns = checkTurns(
    "--turns",
    /^\d+(\.\d+)?e\d+$/i.test(flags.turns) ? Number(flags.turns) : numberOrText(flags.turns),
  );
  const run = simulate(rules, { strategy, turns, seed: flags.seed, onProgress: progressOf(turns) });
  if (flags.json) {
    printJson(run);
    return;
  }
  if (flags.csv) {
    printCsv(
      ["score", "count", "share", "turns", "meanScore", "shutRate", "seed"],
      run.distribution.map(({ score, chance }) => [
        score,
        Math.round(chance * turns),
        chance,
        turns,
        run.meanScore,
        run.shutRate,
        run.seed,
      ]),
    );
    return;
  }

  const exact = evaluate(rules, strategy);
  const score = (value: number): string => points(value, 3);
  const rate = (value: number): string => percent(value, 3);
  const titles = ["", "Simulated", "95% interval", "Exact"];
  printReport(
    rules,
    `${counted(turns, "turn")} of strategy ${strategy}, seed ${plainText(run.seed)}`,
    table(
      titles.map((title) => ({ title, align: title ? "right" : "left" })),
      [
        [
          "Average score",
          score(run.meanScore),
          run.meanScoreInterval.map(score).join(" to "),
          score(exact.expectedScore),
        ],
        [
          "Boxes shut",
          rate(run.shutRate),
          run.shutRateInterval.map(rate).join(" to "),
          rate(exact.shutChance),
        ],
      ],
    ),
    histogram(rules.scoring, run.distribution, "Turns"),
  );
}
