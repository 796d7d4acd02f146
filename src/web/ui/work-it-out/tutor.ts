import type { Roll } from "../../../rules/box/dice.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import { sumOf } from "../../../rules/box/tiles.js";
import type { Game } from "../../../rules/state.js";
import { describeRoll } from "../../../text/narration.js";
import { describeDice, describeOpen, describePicking } from "../../../text/play.js";
import { say, sentences } from "../../../text/say.js";
import { tileList } from "../../../text/tiles.js";
import { listOf } from "../../../text/words.js";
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

/** A roll that a player is working out: first the sum of the dice, then the tiles. */
export interface Lesson {
  readonly isAdding: boolean;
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

function noteWrongTry(source: GameSource): void {
  note(source, { wrongTries: workingOf(source).wrongTries + 1 });
}

/** Takes a player's answer for the sum of the dice. */
export function answerSum(source: GameSource, answer: number): void {
  const { roll } = progressOf(source.record).game;
  if (!roll || workingOf(source).isAdded) return;
  const isRight = answer === sumOf(roll);
  playSound(isRight ? "chime" : "pick");
  if (isRight) note(source, { isAdded: true });
  else noteWrongTry(source);
}

/** The box is about to show the answer, so a roll with no slip yet was not worked out at all. */
export function leaveLesson(source: GameSource): void {
  const { isAdded, wrongTries } = workingOf(source);
  if (isAdded && wrongTries === 0) noteWorking(source.id, source.record.actions, null);
}

function askForSum(roll: Roll, isAgain: boolean): Status {
  const [first, second] = roll;
  const question =
    roll.length === 2 ? say("workItOut.askSum", { first, second }) : say("workItOut.askDots");
  // One short line is all that a small phone has room for above the pad.
  return {
    line: isAgain ? say("workItOut.wrongSum") : question,
    spoken: sentences(isAgain && question, roll.length === 1 && describeDice(roll)),
  };
}

function askForTiles({ record, picked }: GameSource, roll: Roll): Status {
  const { game, names } = progressOf(record);
  if (picked.length > 0) {
    const onwards = isWholeMove(game, picked)
      ? say("workItOut.eitherOrBoth")
      : say("workItOut.keepGoing", { tiles: tileList(picked) });
    return { line: `${describeRoll(game.rules, names[game.seat], roll)}\n${onwards}`, spoken: "" };
  }
  const values = { dice: roll.length, faces: listOf(roll), total: sumOf(roll) };
  const praise = say("workItOut.rightSum", values);
  return {
    line: `${praise}\n${describePicking(game.rules, roll)}`,
    spoken: describeOpen(boardOf(game.rules, game.open)),
  };
}

export function lessonFor(source: GameSource, roll: Roll): Lesson {
  const { isAdded, wrongTries } = workingOf(source);
  return {
    isAdding: !isAdded,
    wrongTries,
    status: isAdded ? askForTiles(source, roll) : askForSum(roll, wrongTries > 0),
    tapTile(game, picked, tile) {
      if (!isAdded) return { picked, remark: say("workItOut.sumFirst") };
      const tap = judgeTap(game, picked, tile);
      if (tap.isWrong) noteWrongTry(source);
      return tap;
    },
  };
}
