import type { Roll } from "../../../rules/box/dice.js";
import { canShutFaces } from "../../../rules/box/moves.js";
import { onlyAdds } from "../../../rules/box/operations.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import { sumOf } from "../../../rules/box/tiles.js";
import { answerTo, type Fact, factText } from "../../../rules/levels.js";
import type { Game } from "../../../rules/state.js";
import { describeRoll, titleAsSentence } from "../../../text/narration.js";
import { describeDice, describeOpen, describePicking } from "../../../text/play.js";
import { say, sentences } from "../../../text/say.js";
import { tileList } from "../../../text/tiles.js";
import { commaList, listOf } from "../../../text/words.js";
import { progressOf } from "../../device/progress.js";
import { playSound } from "../../device/sound.js";
import type { Working } from "../../device/work-it-out/workings.js";
import { noteWorking, workingAt } from "../../device/work-it-out/workings.js";
import { boardOf } from "../box/board.js";
import type { Tap } from "../game/picking.js";
import { isWholeMove } from "../game/picking.js";
import type { GameSource } from "../game/source.js";
import type { Status } from "../game/status.js";
import { judgeTap } from "./judge.js";
import { askFor, factsAsked, SLIPS_TO_COUNT } from "./questions.js";

/** A roll that a player is working out: first each total of the dice, then the tiles. */
export interface Lesson {
  /** The fact that is being asked, until all are answered. */
  readonly fact?: Fact;
  /** Something to count for it, and whether its numbers are written out. */
  readonly counting?: { fact: Fact; isTold: boolean };
  readonly wrongTries: number;
  readonly status: Status;
  tapTile(game: Game, picked: Tiles, tile: number): Tap;
}

function workingOf({ id, record: { actions } }: GameSource): Working {
  return workingAt(id, actions, actions.length - 1) ?? { isAdded: false, wrongTries: 0 };
}

function note(source: GameSource, changes: Partial<Working>): void {
  noteWorking(source.id, source.record.actions, { ...workingOf(source), ...changes });
}

/** Takes a player's answer for the total that is being asked. */
export function answerSum(source: GameSource, answer: number): void {
  const { game } = progressOf(source.record);
  const { isAdded, wrongTries, found = 0, slips = 0, missed = [] } = workingOf(source);
  const [fact, next] = game.roll && !isAdded ? factsAsked(game, game.roll).slice(found) : [];
  if (!fact) return;
  const isRight = answer === answerTo(fact);
  playSound(isRight ? "chime" : "pick");
  if (isRight) note(source, { isAdded: !next, found: found + 1, slips: 0 });
  else {
    const operations = [...new Set([...missed, fact.operation])];
    note(source, { wrongTries: wrongTries + 1, slips: slips + 1, missed: operations });
  }
}

/** The box is about to show the answer, so a roll with no slip yet was not worked out at all. */
export function leaveLesson(source: GameSource): void {
  if (workingOf(source).wrongTries === 0) noteWorking(source.id, source.record.actions, null);
}

function praise({ rules }: Game, roll: Roll, facts: readonly Fact[]): string {
  if (facts.length === 0) return say("workItOut.match");
  if (roll.length === 1 || onlyAdds(rules)) {
    const values = { dice: roll.length, faces: listOf(roll), total: sumOf(roll) };
    return say("workItOut.rightSum", values);
  }
  const sums = facts.map((fact) =>
    say("workItOut.fact", {
      fact: `${factText(fact)} = ${answerTo(fact)}`.replaceAll(" ", "\u00a0"),
    }),
  );
  const hasNoDifference = facts.length < rules.operations.length;
  return sentences(
    say("workItOut.yes"),
    titleAsSentence(commaList(sums)),
    hasNoDifference && say("narration.deadRoll.noDifference"),
  );
}

function askForTiles({ record, picked }: GameSource, roll: Roll, facts: readonly Fact[]): Status {
  const { game, names } = progressOf(record);
  if (picked.length > 0) {
    const values = { tiles: tileList(picked) };
    let onwards = say("workItOut.keepGoing", values);
    if (isWholeMove(game, picked)) {
      onwards = canShutFaces(game.rules)
        ? say("workItOut.eitherOrBoth")
        : say("workItOut.moreOrOnly", values);
    }
    return { line: `${describeRoll(game.rules, names[game.seat], roll)}\n${onwards}`, spoken: "" };
  }
  return {
    line: `${praise(game, roll, facts)}\n${describePicking(game.rules, roll)}`,
    spoken: sentences(
      facts.length === 0 && describeDice(roll),
      describeOpen(boardOf(game.rules, game.open)),
    ),
  };
}

export function lessonFor(source: GameSource, roll: Roll): Lesson {
  const { game } = progressOf(source.record);
  const working = workingOf(source);
  const { isAdded, wrongTries, found = 0, slips = 0 } = working;
  const facts = factsAsked(game, roll);
  const fact = isAdded ? undefined : facts.at(found);
  return {
    fact,
    counting:
      fact && slips >= SLIPS_TO_COUNT ? { fact, isTold: slips > SLIPS_TO_COUNT } : undefined,
    wrongTries,
    status: fact ? askFor(fact, game, roll, working) : askForTiles(source, roll, facts),
    tapTile(now, picked, tile) {
      if (fact)
        return {
          picked,
          remark: sentences(say("workItOut.sumFirst"), askFor(fact, game, roll, {}).line),
        };
      const tap = judgeTap(now, picked, tile);
      // Noted on any tap, since a roll that is only matched has had no answer yet.
      note(source, {
        isAdded: true,
        wrongTries: workingOf(source).wrongTries + (tap.isWrong ? 1 : 0),
      });
      return tap;
    },
  };
}
