import { offeredDice } from "../../../rules/box/moves.js";
import { setOf, type Tiles } from "../../../rules/box/tiles.js";
import { legalMoves } from "../../../rules/game.js";
import {
  describeRoll,
  describeShut,
  describeTurnEnd,
  roundTitle,
  turnTitle,
} from "../../../text/narration.js";
import { describeOutcome, describeRoundNews } from "../../../text/outcome.js";
import { describeMoves, describeOpen, describePicking } from "../../../text/play.js";
import { scoreText, standingColumn } from "../../../text/score.js";
import type { Progress } from "../../services/progress.js";

/** The line under the box, and what a screen reader adds in place of a glance at the screen. */
export interface Status {
  line: string;
  spoken: string;
}

function afterTurn({ game, before, names }: Progress, ending: string): Status {
  const line = [ending, ...describeRoundNews(before, game, names)].join(" ");
  if (!game.outcome) {
    const total = before.round > 0 && `Total ${scoreText(game.rules, game.totals[before.seat])}`;
    const round = game.round !== before.round && roundTitle(game);
    const parts = [!standingColumn(game) && total, round, turnTitle(names[game.seat])];
    return { line, spoken: `${parts.filter(Boolean).join(". ")}.` };
  }
  const { headline, detail } = describeOutcome(game, names);
  return { line, spoken: `Game over. ${headline.replace(/[^!]$/u, "$&.")} ${detail}` };
}

/** `acting` is whether the player at this device is the one to act. */
export function statusOf(
  progress: Progress,
  picked: Tiles,
  acting: boolean,
  hideSums: boolean,
): Status {
  const { game, names, lastShut } = progress;
  const { rules, roll, endedTurn, open } = game;
  const name = names[game.seat];
  if (endedTurn)
    return afterTurn(progress, describeTurnEnd(rules, names[endedTurn.seat], endedTurn, "\n"));

  if (roll) {
    const rolled = describeRoll(rules, name, roll);
    if (!acting) return { line: rolled, spoken: "" };
    const choices = hideSums ? describeOpen(open) : describeMoves(legalMoves(game));
    return {
      line: `${rolled}\n${describePicking(rules, roll, picked, hideSums)}`,
      spoken: picked.length === 0 ? choices : "",
    };
  }

  const dice = offeredDice(rules, setOf(open));
  const rollAgain = dice[0] === 1 ? "Now roll one die." : "Roll again.";
  const next = dice.length === 2 ? "One die or two?" : rollAgain;
  if (!lastShut) {
    const start = "Roll the dice, then shut tiles to match. Try to shut them all.";
    return { line: acting ? start : `Waiting for ${name} to roll.`, spoken: "" };
  }
  const shut = describeShut(name, lastShut);
  return acting
    ? { line: `${shut}\n${next}`, spoken: describeOpen(open) }
    : { line: shut, spoken: "" };
}
