import { typedTiles } from "../../record/typed-lists.js";
import { onlyAdds } from "../../rules/box/operations.js";
import { type BestBoard, type BestMove, strategyTable } from "../../solver/strategy-table.js";
import { percent, points } from "../../text/figures.js";
import { type BoardFlags, boardFromFlags } from "../analysis/board-flags.js";
import { BEST_PLAY_FOR } from "../analysis/phrases.js";
import { printCsv, printJson, printReport } from "../analysis/report.js";
import { prose } from "../io/prose.js";
import { table } from "../io/table.js";

const KEY =
  "A row is a board, with the best number of dice. Under each roll are the tiles to shut, or – for a dead roll.";

function printRows(boards: readonly BestBoard[]): void {
  const rows = boards.flatMap(({ open, dice: bestDice, moves }) =>
    moves.map(({ dice, total, roll, tiles, expectedScore, shutChance }) => [
      open.join(" "),
      bestDice,
      dice,
      total,
      roll?.join(" "),
      tiles.join(" "),
      expectedScore,
      shutChance,
    ]),
  );
  printCsv(
    ["open", "bestDice", "dice", "total", "roll", "shut", "expectedScore", "shutChance"],
    rows,
  );
}

function asGrid(boards: readonly BestBoard[], joint: string): string {
  const titleOf = ({ roll, total }: BestMove): string => roll?.join(joint) ?? String(total);
  const rolls = boards.flatMap(({ moves }) => moves).sort((a, b) => a.dice - b.dice);
  const titles = [...new Set(rolls.map(titleOf))];
  const row = ({ open, dice, expectedScore, shutChance, moves }: BestBoard): string[] => {
    const cells = new Map(moves.map((move) => [titleOf(move), typedTiles(move.tiles, "+") || "–"]));
    return [
      typedTiles(open),
      String(dice),
      points(expectedScore),
      percent(shutChance),
      ...titles.map((title) => cells.get(title) ?? ""),
    ];
  };
  const figures = ["Dice", "Average", "Shuts"].map((title) => ({ title, align: "right" as const }));
  return table(
    [{ title: "Open" }, ...figures, ...titles.map((title) => ({ title }))],
    boards.map(row),
  );
}

export function strategyCommand(flags: BoardFlags): void {
  const { rules, goal } = boardFromFlags(flags);
  const boards = strategyTable(rules, goal);
  if (flags.json) printJson({ goal, boards });
  else if (flags.csv) printRows(boards);
  else
    printReport(
      rules,
      BEST_PLAY_FOR[goal],
      prose(KEY),
      asGrid(boards, onlyAdds(rules) ? "+" : ","),
    );
}
