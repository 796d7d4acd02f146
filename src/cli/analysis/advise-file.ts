import { adviseGame } from "../../library/matches.js";
import { replayRecord } from "../../record/record.js";
import { parseChoice } from "../../rules/unchecked.js";
import { GOALS } from "../../solver/goal.js";
import { estimateNote } from "../../text/hint.js";
import { describeRoll, turnTitle } from "../../text/narration.js";
import { unwrap } from "../../text/problems.js";
import { prose, thinking } from "../io/prose.js";
import { readRecordFile } from "../io/record-file.js";
import { printableNames } from "../io/score-sheet.js";
import { flagOf } from "../usage/rule-flags.js";
import type { BoardFlags } from "./board-flags.js";
import { choiceTable } from "./choice-table.js";
import { BEST_PLAY_FOR, describeBoard } from "./phrases.js";
import { printJson, printReport } from "./report.js";

/** Advises whoever is to act in a record. */
export async function adviseFile(file: string, flags: BoardFlags): Promise<void> {
  const { goal: wanted = "win", json, ...others } = flags;
  const [stray] = Object.keys(others);
  if (stray) {
    throw new Error(
      `${flagOf(stray)} cannot go with a game record ("${file}"), which has its own rules and position; write a list as 1,3,4 or in quotes`,
    );
  }
  const goal = unwrap(parseChoice("--goal", GOALS, wanted));
  const record = await readRecordFile(file);
  const game = unwrap(replayRecord(record));
  const advice = thinking(() => adviseGame(game, { goal }));
  if (json) return printJson(advice);

  const { rules, open, roll, seat } = game;
  const name = printableNames(record)[seat];
  const position = `${turnTitle(name)}, with ${describeBoard(rules, open)}.`;
  printReport(
    rules,
    BEST_PLAY_FOR[advice.goal],
    prose(roll ? `${position} ${describeRoll(rules, name, roll)}` : position),
    choiceTable(roll ? advice.moves : advice.diceChoices),
    !advice.exact && estimateNote(),
  );
}
