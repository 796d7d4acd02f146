import { solve } from "../../library/turns.js";
import { points } from "../../text/figures.js";
import { type BoardFlags, boardFromFlags } from "../analysis/board-flags.js";
import { choiceTable } from "../analysis/choice-table.js";
import { histogram } from "../analysis/histogram.js";
import {
  BEST_PLAY_FOR,
  chanceFigures,
  describeBoard,
  differsFromSheets,
  WHY_SHEETS_DIFFER,
} from "../analysis/phrases.js";
import { printCsv, printJson, printReport } from "../analysis/report.js";
import { prose } from "../io/prose.js";
import { table } from "../io/table.js";

export function solveCommand(flags: BoardFlags & { exact?: boolean }): void {
  const { rules, goal, open } = boardFromFlags(flags);
  const solution = solve(rules, { goal, open, exact: flags.exact });
  if (flags.json) {
    printJson(solution);
    return;
  }

  const { expectedScore, shutChance, exact, diceChoices, distribution } = solution;
  if (flags.csv) {
    const figures = [
      expectedScore,
      shutChance,
      ...(exact ? [exact.expectedScore, exact.shutChance] : []),
    ];
    printCsv(
      [
        "score",
        "chance",
        "expectedScore",
        "shutChance",
        ...(exact ? ["exactScore", "exactShutChance"] : []),
      ],
      distribution.map(({ score, chance }) => [score, chance, ...figures]),
    );
    return;
  }
  const rows = [
    ["Average score", points(expectedScore, 4)],
    ...(exact ? [["  exactly", exact.expectedScore]] : []),
    ["Chance to shut", chanceFigures(shutChance)],
    ...(exact ? [["  exactly", exact.shutChance]] : []),
  ];
  printReport(
    rules,
    `${BEST_PLAY_FOR[goal]}, from ${describeBoard(rules, open)}`,
    table([{ title: "" }, { title: "" }], rows),
    diceChoices.length > 1 && choiceTable(diceChoices),
    histogram(rules.scoring, distribution, "Chance"),
    goal === "score" &&
      open.length === rules.tiles &&
      differsFromSheets(rules) &&
      prose(WHY_SHEETS_DIFFER),
  );
}
