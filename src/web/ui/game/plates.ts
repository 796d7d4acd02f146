import { layoutOf } from "../../../rules/box/layouts.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import { setOf } from "../../../rules/box/tiles.js";
import { formatOf } from "../../../rules/formats/index.js";
import type { Game } from "../../../rules/state.js";
import { say } from "../../../text/say.js";
import { scoreText } from "../../../text/score.js";

/** The score that would tie with the best so far, where the round is played for and a tie is in reach. */
function scoreToBeat(game: Game): number | null {
  const format = formatOf(game.rules);
  const decider = format.hasRoundWinners ? "scores" : format.decidedBy(game);
  if (!decider || game.outcome) return null;
  const marks = game.roundScores.flatMap((score, seat) => {
    if (score === null || game.out[seat]) return [];
    return decider === "scores" ? score : game.totals[seat] - game.totals[game.seat];
  });
  const lowest = Math.min(...marks);
  return marks.length > 0 && lowest >= 0 ? lowest : null;
}

/** The words on the front of the box: what the tiles on show score, and the score to beat. */
export function platesOf(game: Game, open: Tiles = game.endedTurn?.open ?? game.open): string[] {
  const { rules } = game;
  const own = layoutOf(rules).score(setOf(open));
  const plates = [say("box.scorePlate", { score: scoreText(rules, own) })];
  const count = formatOf(rules).earns?.(rules, own);
  if (count !== undefined) plates.push(say("box.earnsPlate", { count }));
  const mark = scoreToBeat(game);
  if (mark === null) return plates;
  const score = scoreText(rules, mark);
  return [...plates, say(mark > 0 ? "box.toBeatPlate" : "box.toMatchPlate", { score })];
}
