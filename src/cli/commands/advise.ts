import { advise } from "../../library/turns.js";
import { parseNumberList } from "../../record/typed-lists.js";
import { FACES } from "../../rules/box/dice.js";
import { describeProblem, unwrap } from "../../text/problems.js";
import { adviseFile } from "../analysis/advise-file.js";
import { type BoardFlags, boardFromFlags } from "../analysis/board-flags.js";
import { choiceTable } from "../analysis/choice-table.js";
import { BEST_PLAY_FOR, describeBoard } from "../analysis/phrases.js";
import { printJson, printReport } from "../analysis/report.js";

export async function adviseCommand(
  file: string | undefined,
  flags: BoardFlags & { roll?: string },
): Promise<void> {
  if (file !== undefined) return adviseFile(file, flags);
  const { rules, goal, open } = boardFromFlags(flags);
  if (flags.roll === undefined) {
    throw new Error("advise needs the dice, such as --roll 3,5, or a game record");
  }
  if (open.length === 0) throw new Error("--open needs at least one tile: a shut box has no move");
  const roll = unwrap(parseNumberList(flags.roll));
  if (roll.length === 1 && roll[0] > FACES.length) {
    const cause = describeProblem({ code: "bad-die", found: String(roll[0]) });
    throw new Error(`${cause}: give each die and not the total, as in --roll 3,5`);
  }
  const advice = advise(rules, { goal, open, roll });
  if (flags.json) return printJson(advice);
  printReport(
    rules,
    `${BEST_PLAY_FOR[goal]}, rolling ${roll.join(" and ")} with ${describeBoard(rules, open)}`,
    advice.moves.length > 0
      ? choiceTable(advice.moves)
      : "A dead roll: no move fits, so the turn ends.",
  );
}
