import { access } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Loss } from "../../bots/losses.js";
import { STRATEGY_NAMES } from "../../bots/strategy-names.js";
import type { Strategy } from "../../library/strategies.js";
import { examine } from "../../library/strategies.js";
import { typedTiles } from "../../record/typed-lists.js";
import { doFacesMatter } from "../../rules/box/moves.js";
import { setOf, sumOf } from "../../rules/box/tiles.js";
import type { Choice } from "../../rules/state.js";
import { parseChoice } from "../../rules/unchecked.js";
import { planFor } from "../../solver/turn-plan.js";
import { percent, points } from "../../text/figures.js";
import type { BoardFlags } from "../analysis/board-flags.js";
import { boardFromFlags } from "../analysis/board-flags.js";
import { BEST_PLAY_FOR } from "../analysis/phrases.js";
import { printCsv, printJson, printReport } from "../analysis/report.js";
import { counted } from "../io/english.js";
import { fileFailure } from "../io/failure.js";
import { plainText } from "../io/plain-text.js";
import type { Column } from "../io/table.js";
import { table } from "../io/table.js";

const POSITIONS_SHOWN = 5;

/** A word that could be a built-in name is taken for one, so that a slip in it is named as such. */
async function strategyNamed(name: string): Promise<Strategy> {
  if (!/[./\\]/.test(name)) {
    const builtIn = parseChoice("strategy", STRATEGY_NAMES, name);
    if (builtIn.ok) return builtIn.value;
    throw new Error(
      `no such strategy: choose from ${STRATEGY_NAMES.join(", ")}, or name a file such as ./mine.mjs`,
    );
  }
  await access(name);
  const { default: own } = await import(pathToFileURL(name).href);
  if (typeof own === "function" || typeof own === "string" || typeof own?.move === "function")
    return own;
  throw new Error("its default export must be a strategy: a function, or an object with move()");
}

function describe(choice: Choice): string {
  return "tiles" in choice ? typedTiles(choice.tiles, "+") : counted(choice.dice, "die", "dice");
}

export async function compareCommand(names: string[], flags: BoardFlags): Promise<void> {
  const { rules, goal, open } = boardFromFlags(flags);
  const best = planFor(rules, goal).prospect(setOf(open));
  const strategies = [];
  for (const name of names) {
    try {
      const { expectedScore, shutChance, losses } = examine(rules, await strategyNamed(name), goal);
      const loss = sumOf(losses.map((each) => each.loss));
      strategies.push({
        name,
        expectedScore,
        shutChance,
        loss,
        costliest: losses.slice(0, POSITIONS_SHOWN),
      });
    } catch (error) {
      throw fileFailure(name, error);
    }
  }
  if (flags.json) return printJson({ goal, strategies });
  if (flags.csv) {
    const rows = strategies.map(({ name, expectedScore, shutChance, loss }) => [
      name,
      expectedScore,
      shutChance,
      loss,
    ]);
    return printCsv(["name", "expectedScore", "shutChance", "loss"], rows);
  }

  const lost = (loss: number): string => (goal === "score" ? points(loss, 4) : percent(loss, 4));
  const right = (...titles: string[]): Column[] =>
    titles.map((title) => ({ title, align: "right" }));
  const costliest = ({ name, costliest }: { name: string; costliest: Loss[] }): string => {
    const rows = costliest.map(({ open, roll, chosen, best, chance, loss }) => [
      typedTiles(open),
      roll ? (doFacesMatter(rules) ? roll.join(" ") : String(sumOf(roll))) : "–",
      describe(chosen),
      describe(best),
      percent(chance, 2),
      lost(loss),
    ]);
    const columns = [
      ...["Open", "Roll", "Chooses", "Best"].map((title) => ({ title })),
      ...right("Met in", "Costs a turn"),
    ];
    return `Where ${plainText(name)} gives away most:\n${table(columns, rows)}`;
  };
  printReport(
    rules,
    `against ${BEST_PLAY_FOR[goal]}, which averages ${points(best.expectedScore, 4)} and shuts ${percent(best.shutChance, 2)}`,
    table(
      [{ title: "Strategy" }, ...right("Average score", "Chance to shut", "Gives away")],
      strategies.map(({ name, expectedScore, shutChance, loss }) => [
        plainText(name),
        points(expectedScore, 4),
        percent(shutChance, 2),
        lost(loss),
      ]),
    ),
    ...strategies.filter(({ loss }) => loss > 0).map(costliest),
  );
}
