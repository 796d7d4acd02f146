import { layoutOf } from "../../../rules/box/layouts.js";
import { setOf } from "../../../rules/box/tiles.js";
import { boxOf, knownBoxOf } from "../../../rules/match.js";
import { say } from "../../../text/say.js";
import { scoreText, standingText } from "../../../text/score.js";
import { tileSum } from "../../../text/tiles.js";
import type { Progress } from "../../device/progress.js";
import { boardOf } from "../box/board.js";
import type { Rival } from "../box/RivalBoxes.js";

/** Every box but one seat's, in the order in which the dice go round from it. */
export function rivalsOnShow(
  {
    game,
    before,
    names,
    lastShut,
  }: Pick<Progress, "game" | "before" | "lastShut"> & { names: readonly string[] },
  shownSeat: number,
): Rival[] {
  // A finished round stays on the table until the next one's first roll.
  const table = game.round === before.round ? game : before;

  const ended = game.endedTurn;
  const tilesOf = (seat: number) => (ended?.seat === seat ? ended.open : knownBoxOf(table, seat));

  function noteOn(seat: number): string {
    const finished = ended?.seat === seat ? ended.score : table.roundScores[seat];
    const figure = finished ?? layoutOf(game.rules).score(setOf(boxOf(table, seat)));
    const score = scoreText(game.rules, figure);
    if (game.out[seat]) return say("passing.out");
    if (figure === 0) return say("passing.boxShut");
    if (finished !== null) return say("passing.stuck", { score });
    return lastShut && seat === before.seat
      ? say("passing.justShut", { tiles: tileSum(lastShut) })
      : say("box.scorePlate", { score });
  }

  return names.slice(1).map((_, place) => {
    const seat = (shownSeat + 1 + place) % names.length;
    return {
      name: names[seat],
      board: boardOf(game.rules, tilesOf(seat)),
      figure: standingText(game, seat),
      note: noteOn(seat),
      isDone: table.roundScores[seat] !== null || game.out[seat],
    };
  });
}
