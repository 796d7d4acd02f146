import { parseTileList } from "../../record/typed-lists.js";
import { layoutOf } from "../../rules/box/layouts.js";
import { type Tiles, tilesOf } from "../../rules/box/tiles.js";
import type { Rules } from "../../rules/settings.js";
import { parseChoice } from "../../rules/unchecked.js";
import { TURN_GOALS, type TurnGoal } from "../../solver/goal.js";
import { unwrap } from "../../text/problems.js";
import { type RuleFlags, rulesFromFlags } from "../usage/rule-flags.js";

export interface BoardFlags extends RuleFlags {
  readonly goal?: string;
  readonly open?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

interface BoardQuestion {
  readonly rules: Rules;
  readonly goal: TurnGoal;
  readonly open: Tiles;
}

export function boardFromFlags(flags: BoardFlags): BoardQuestion {
  const rules = rulesFromFlags(flags);
  const goal = unwrap(parseChoice("--goal", TURN_GOALS, flags.goal ?? "score"));
  const open =
    flags.open === undefined ? layoutOf(rules).start : unwrap(parseTileList(flags.open, rules));
  return { rules, goal, open: tilesOf(open) };
}
