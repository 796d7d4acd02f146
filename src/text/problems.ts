import { sumOf } from "../rules/box/tiles.js";
import type { Problem } from "../rules/problems.js";
import type { Result } from "../rules/result.js";
import { quote } from "../rules/unchecked.js";
import { grouped, listOf } from "./words.js";

const TWO_DICE_UNTIL = {
  "low-tiles": "one die is allowed only when every open tile is 6 or less",
  "low-total": "one die is allowed only when the open tiles add up to 6 or less",
  never: "these rules always use two dice, never one die",
};

const SHAPES = { object: "a JSON object", list: "a list", text: "text" };

function tilesForDice(shut: "dice" | "one", roll: readonly number[]): string {
  const total = sumOf(roll);
  if (shut === "one") return `the tile must be ${listOf([...new Set([...roll, total])], "or")}`;
  const pair = new Set(roll).size === 2 ? `, or ${listOf(roll)} together` : "";
  return `the tiles must match the dice: shut ${total}${pair}`;
}

function causeOf(problem: Problem): string {
  switch (problem.code) {
    case "game-over":
      return "the match is already over";
    case "not-an-action":
      return 'an action needs exactly one of "roll", "shut" and "open"';
    case "must-shut":
      return `tiles must be shut for the roll of ${listOf(problem.roll)} before the next roll`;
    case "must-roll":
      return "there is no roll to shut tiles for, so roll first";
    case "turn-under-way":
      return '"open" stands for a whole turn, so it is legal only at the start of a turn';
    case "bad-dice-count":
      return `a roll has one die or two dice, not ${problem.count}`;
    case "bad-die":
      return `a die shows 1 to 6, not ${problem.found}`;
    case "needs-two-dice":
      return TWO_DICE_UNTIL[problem.until];
    case "needs-one-die":
      return "the box is low, so these rules require one die, not two dice";
    case "no-tiles":
      return "at least one tile must be shut";
    case "no-such-tile":
      return `there is no tile ${problem.found}: the box has tiles 1 to ${problem.tiles}`;
    case "repeated-tile":
      return `tile ${problem.tile} is repeated`;
    case "already-shut":
      return `tile ${problem.tile} is already shut`;
    case "wrong-sum":
      return `${problem.tiles.join(" + ")} makes ${problem.sum}, but the roll is ${problem.total}`;
    case "too-many-tiles":
      return `these rules shut ${problem.most === 1 ? "exactly one tile" : "at most two tiles"} a roll`;
    case "not-the-dice":
      return tilesForDice(problem.shut, problem.roll);
    case "unknown-rule":
      return `unknown rule ${quote(problem.rule)}: the rules are ${listOf(problem.known)}`;
    case "bad-choice":
      return `${problem.field} must be ${listOf(problem.choices, "or")}, not ${problem.found}`;
    case "bad-number":
      return `${problem.field} must be a whole number from ${problem.min} to ${grouped(problem.max)}, not ${problem.found}`;
    case "bad-shape":
      return `${problem.field} must be ${SHAPES[problem.expected]}, but found ${problem.found}`;
    case "player-count":
      return `a match has 1 to ${problem.max} players, not ${problem.found}`;
    case "pot-needs-two":
      return "a pot needs at least 2 players";
    case "empty-name":
      return "a name needs at least 1 character that can be seen";
    case "same-name":
      return `the name ${quote(problem.name)} is taken, so choose another`;
    case "long-name":
      return `a name can have at most ${problem.max} characters`;
    case "too-large":
      return `it is larger than the limit of ${problem.maxBytes / 1e6} MB`;
    case "too-deep":
      return `it is nested deeper than the limit of ${problem.maxDepth} levels`;
    case "empty-file":
      return "it is empty";
    case "bad-encoding":
      return "its encoding is neither UTF-8 nor UTF-16 with a byte order mark: save it as UTF-8";
    case "not-json":
      return `it is not valid JSON (${problem.detail})`;
    case "bad-link":
      return "it is damaged or cut short, so ask for it again";
    case "no-version":
      return 'it is not a game record: it needs "version": 1';
    case "newer-version":
      return `it has version ${problem.version}, so it was made by a newer release of Shut the Box`;
    case "bad-list":
      return `${problem.found} is not a number: write a list such as 1,3,4`;
    case "falling-range":
      return `a range of tiles goes upward: write ${problem.to}-${problem.from}, not ${problem.from}-${problem.to}`;
  }
}

/** A problem in words, such as "action 7: tile 5 is already shut". */
export function describeProblem(problem: Problem): string {
  if (problem.action) return `action ${problem.action}: ${causeOf(problem)}`;
  if (problem.player) return `player ${problem.player}: ${causeOf(problem)}`;
  return causeOf(problem);
}

/** Thrown for impossible input. The message is for people, and `problem` for programs. */
export class GameError extends Error {
  override readonly name = "GameError";
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(describeProblem(problem));
    this.problem = problem;
  }
}

/** The value of a result. Throws a `GameError` if it has none. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new GameError(result.error);
  return result.value;
}
