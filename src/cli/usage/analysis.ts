import { type Command, Option } from "commander";
import { examples } from "./examples.js";
import { withRuleFlags } from "./rule-flags.js";

const JSON_FLAG = ["--json", "print one line of JSON"] as const;
const csvFlag = (rows: string): Option =>
  new Option("--csv", `print a row for ${rows}, for a spreadsheet`);
const GOAL_FLAG = ["--goal <goal>", "what to play for: score (default) or shut"] as const;

const STRATEGY_FILE = `
A strategy file is run as a program. It picks one of the legal moves:
  export default ({ rules, open, roll, moves }) => moves[0];`;

/** Declares the commands that ask the solver. */
export function addAnalysisCommands(program: Command): void {
  const solve = program
    .command("solve")
    .description("show what best play makes of a board")
    .option(...GOAL_FLAG)
    .option("--open <tiles>", "the open tiles, such as 1,3,4 or 1-6 (default: all)")
    .option("--exact", "give exact fractions too")
    .addOption(csvFlag("each final score"))
    .option(...JSON_FLAG)
    .addHelpText(
      "after",
      examples("solve", "solve --preset automatic --exact", "solve --open 1-6 --goal shut"),
    )
    .action(async (flags) => (await import("../commands/solve.js")).solveCommand(flags));

  const advise = program
    .command("advise")
    .description("rank the moves for a roll, or the choices in an unfinished game")
    .argument("[file]", "a game record, in place of a board; - is standard input")
    .option("--open <tiles>", "the open tiles, such as 1,3,4 or 1-6 (default: all)")
    .option("--roll <dice>", "the faces of the dice, such as 3,5")
    .option("--goal <goal>", "score (default) or shut; for a file also win, its default")
    .option(...JSON_FLAG)
    .addHelpText("after", examples("advise --open 1-9 --roll 3,5", "advise unfinished.json"))
    .action(async (file, flags) =>
      (await import("../commands/advise.js")).adviseCommand(file, flags),
    );

  const odds = program
    .command("odds")
    .description("show each seat's prospects when all play to win")
    .option("--players <n>", "seats at the table: 1 to 40", "2")
    .option(...JSON_FLAG)
    .addHelpText("after", examples("odds --players 4", "odds --preset knockout --players 2"))
    .action(async (flags) => (await import("../commands/odds.js")).oddsCommand(flags));

  const simulate = program
    .command("simulate")
    .description("play many turns of a strategy")
    .option("--strategy <name>", "random, casual, greedy, perfect, score or shut", "perfect")
    .option("--turns <n>", "how many turns to play", "1000000")
    .option("--seed <text>", "the same seed gives the same output")
    .addOption(csvFlag("each final score"))
    .option(...JSON_FLAG)
    .addHelpText("after", examples("simulate --strategy greedy --turns 100000 --seed 1"))
    .action(async (flags) => (await import("../commands/simulate.js")).simulateCommand(flags));

  const strategy = program
    .command("strategy")
    .description("list the best move for every board and roll")
    .option(...GOAL_FLAG)
    .addOption(csvFlag("each board and roll"))
    .option(...JSON_FLAG)
    .addHelpText("after", examples("strategy --tiles 6", "strategy --goal shut --csv"))
    .action(async (flags) => (await import("../commands/strategy.js")).strategyCommand(flags));

  const compare = program
    .command("compare")
    .description("set strategies side by side, exactly, with the positions that cost each most")
    .argument(
      "<strategies...>",
      "random, casual, greedy, perfect, score, shut, or a file such as ./mine.mjs",
    )
    .option(...GOAL_FLAG)
    .addOption(csvFlag("each strategy"))
    .option(...JSON_FLAG)
    .addHelpText("after", STRATEGY_FILE)
    .addHelpText("after", examples("compare greedy score", "compare ./mine.mjs greedy --goal shut"))
    .action(async (names, flags) =>
      (await import("../commands/compare.js")).compareCommand(names, flags),
    );

  for (const command of [solve, advise, odds, simulate, strategy, compare]) {
    withRuleFlags(command).hook("preAction", () => {
      const { csv, json } = command.opts();
      if (csv && json) throw new Error("choose either --csv or --json, not both");
    });
  }
}
