import { offeredDice } from "../../../rules/box/moves.js";
import { setOf, type Tiles } from "../../../rules/box/tiles.js";
import { legalMoves } from "../../../rules/game.js";
import type { Turn } from "../../../rules/state.js";
import {
  describeRoll,
  describeShut,
  describeTurnEnd,
  roundTitle,
  titleAsSentence,
  turnTitle,
} from "../../../text/narration.js";
import { describeOutcome, describeTurnEffects } from "../../../text/outcome.js";
import {
  describeMoves,
  describeOpen,
  describePicked,
  describePicking,
} from "../../../text/play.js";
import { aboutPlayer } from "../../../text/player.js";
import { say, sentences } from "../../../text/say.js";
import { scoreText, standingColumn } from "../../../text/score.js";
import type { Progress } from "../../device/progress.js";
import { boardOf } from "../box/board.js";

/** The line under the box, and what a screen reader adds in place of a glance at the screen. */
export interface Status {
  line: string;
  spoken: string;
}

function afterTurn(progress: Progress, turn: Turn): Status {
  const { game, before, names } = progress;
  const name = names[turn.seat];
  // Under a winner's name the last roll is told, but not dwelt on.
  const ending =
    game.outcome && names.length > 1 && turn.deadRoll
      ? [
          describeRoll(game.rules, name, turn.deadRoll, true),
          describeTurnEnd(game.rules, name, { ...turn, deadRoll: null }),
        ].join("\n")
      : describeTurnEnd(game.rules, name, turn, "\n");
  const line = sentences(ending, ...describeTurnEffects(before, game, names));
  if (!game.outcome) {
    const total = scoreText(game.rules, game.totals[turn.seat]);
    const spoken = sentences(
      before.round > 0 && !standingColumn(game) && say("game.status.total", { total }),
      game.round !== before.round && titleAsSentence(roundTitle(game)),
      titleAsSentence(turnTitle(names[game.seat])),
      game.boxes && game.round === before.round && describeOpen(boardOf(game.rules, game.open)),
    );
    return { line, spoken };
  }
  const { headline, detail } = describeOutcome(game, names);
  return { line, spoken: sentences(say("game.status.over"), titleAsSentence(headline), detail) };
}

/** `acting` is whether the player at this device is the one to act. */
export function statusOf(progress: Progress, picked: Tiles, acting: boolean): Status {
  const { game, before, names, lastShut } = progress;
  const { rules, roll, endedTurn, open } = game;
  const name = names[game.seat];
  if (endedTurn) return afterTurn(progress, endedTurn);

  if (roll) {
    // The request for tiles then lists the totals.
    const areTotalsAsked = acting && picked.length === 0 && ["any", "two"].includes(rules.shut);
    const rolled = describeRoll(rules, name, roll, areTotalsAsked);
    if (!acting) return { line: rolled, spoken: "" };

    const picking = picked.length > 0 ? describePicked(game, picked) : describePicking(rules, roll);
    return {
      line: `${rolled}\n${picking}`,
      spoken: picked.length === 0 ? describeMoves(rules, legalMoves(game)) : "",
    };
  }

  const dice = offeredDice(rules, setOf(open));
  const rollAgain = dice[0] === 1 ? "game.status.rollOne" : "game.status.rollAgain";
  const next = say(dice.length === 2 ? "play.howManyDice" : rollAgain);
  if (!lastShut) {
    const line = acting ? say("game.status.start") : say("game.status.waiting", aboutPlayer(name));
    return { line, spoken: "" };
  }
  const shut = describeShut(names[before.seat], lastShut);
  const spoken = acting ? describeOpen(boardOf(rules, open)) : "";
  if (before.seat !== game.seat) {
    const passed = say("game.status.passed", aboutPlayer(name));
    const line = `${shut}\n${sentences(passed, acting && dice[0] === 1 && next)}`;
    return { line, spoken };
  }
  return { line: acting ? `${shut}\n${next}` : shut, spoken };
}

/** A text's width in Latin letters, where a Japanese letter counts as two. */
export function widthOf(text: string): number {
  return text.replace(/[\u3000-\u9fff]/g, "..").length;
}
