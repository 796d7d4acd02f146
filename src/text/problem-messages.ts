import type { TextPlace } from "../record/json-file.js";
import { typedTile } from "../record/typed-lists.js";
import { numberOn, sumOf } from "../rules/box/tiles.js";
import type { Problem } from "../rules/problems.js";
import { MOST_TARGET } from "../rules/settings.js";
import { quote } from "../rules/unchecked.js";
import { say, sentences } from "./say.js";
import { scoreText } from "./score.js";
import { tileSum } from "./tiles.js";
import { listOf } from "./words.js";

/** Why a set of open tiles does not fit a roll. */
export type MoveProblem = Extract<
  Problem,
  { code: "covered-tile" | "wrong-sum" | "too-many-tiles" | "not-the-dice" }
>;

export function sayMoveProblem(problem: MoveProblem): string {
  if (problem.code === "covered-tile") {
    return say("problem.coveredTile", { number: numberOn(problem.tile) });
  }
  if (problem.code === "wrong-sum") {
    const total = listOf(problem.totals ?? [problem.total], "or");
    return say("problem.wrongSum", { sum: problem.sum, total, tiles: tileSum(problem.tiles) });
  }
  if (problem.code === "too-many-tiles") {
    return say(problem.most === 1 ? "problem.onlyOneTile" : "problem.onlyTwoTiles");
  }
  const { shut, roll, totals = [sumOf(roll)] } = problem;
  const total = listOf(totals, "or");
  const choices = listOf([...new Set([...roll, ...totals])], "or");
  if (shut === "faces" && new Set(roll).size === 2) {
    return say("problem.facesOrTotal", { choices, dice: listOf(roll) });
  }
  if (shut !== "dice") return say("problem.tileMustBe", { choices });
  return new Set(roll).size === 2
    ? say("problem.totalOrDice", { total, dice: listOf(roll) })
    : say("problem.onlyTotal", { total });
}

/** What is wrong, as a sentence, without the action or player that it is about. */
export function sayCause(problem: Problem): string {
  switch (problem.code) {
    case "game-over":
      return say("problem.gameOver");
    case "not-an-action":
      return say("problem.notAnAction");
    case "must-shut":
      return say("problem.mustShut", { dice: listOf(problem.roll) });
    case "must-roll":
      return say("problem.mustRoll");
    case "turn-under-way":
      return say("problem.turnUnderWay");
    case "no-such-score":
      return say("problem.noSuchScore", problem);
    case "not-their-turn":
      return say("problem.notTheirTurn", problem);
    case "bad-dice-count":
      return say("problem.diceCount", problem);
    case "bad-die":
      return say("problem.badDie", problem);
    case "needs-two-dice":
      return say(`problem.twoDice.${problem.until}`);
    case "needs-one-die":
      return say("problem.oneDie");
    case "no-tiles":
      return say("problem.noTiles");
    case "no-such-tile":
      if (problem.inStart) return say("problem.noSuchStartTile", problem);
      return say(problem.rows ? "problem.noSuchTileInRows" : "problem.noSuchTile", problem);
    case "down-behind-open":
      return say("problem.downBehindOpen", { number: numberOn(problem.tile) });
    case "empty-start":
      return say("problem.emptyStart");
    case "no-operations":
      return say("problem.noOperations");
    case "excluded":
      return say(`problem.excluded.${problem.combination}`);
    case "repeated-tile":
      return say("problem.repeatedTile", { tile: typedTile(problem.tile) });
    case "already-shut":
      return say("problem.alreadyShut", { tile: typedTile(problem.tile) });
    case "covered-tile":
    case "wrong-sum":
    case "too-many-tiles":
    case "not-the-dice":
      return sayMoveProblem(problem);
    case "unknown-rule":
      return say("problem.unknownRule", {
        rule: quote(problem.rule),
        known: listOf(problem.known),
      });
    case "bad-choice":
      return say("problem.badChoice", { ...problem, choices: listOf(problem.choices, "or") });
    case "bad-number": {
      // Only digit scoring lets a target go beyond its usual range.
      const scoring = problem.field === "target" && problem.max > MOST_TARGET ? "digits" : "sum";
      return say("problem.badNumber", { ...problem, max: scoreText({ scoring }, problem.max) });
    }
    case "bad-shape":
      if (problem.field === "a game record") return say("problem.recordShape", problem);
      if (problem.field === "a player") return say("problem.playerShape", problem);
      return say(`problem.shape.${problem.expected}`, problem);
    case "player-count":
      return say("problem.playerCount", problem);
    case "pot-needs-two":
      return say("problem.potNeedsTwo");
    case "empty-name":
      return say("problem.emptyName");
    case "same-name":
      return say("problem.sameName", { name: quote(problem.name) });
    case "long-name":
      return say("problem.longName", problem);
    case "large-name":
      return say("problem.largeName", problem);
    case "too-large":
      return say("problem.tooLarge", { megabytes: problem.maxBytes / 1e6 });
    case "too-deep":
      return say("problem.tooDeep", { max: problem.maxDepth });
    case "empty-file":
      return say("problem.emptyFile");
    case "bad-encoding":
      return say("problem.badEncoding");
    case "not-json":
      return say("problem.notJson", problem as typeof problem & TextPlace);
    case "bad-link":
      return say("problem.badLink");
    case "no-version":
      return say("problem.noVersion");
    case "newer-version":
      return say("problem.newerVersion", problem);
    case "bad-list":
      return say("problem.badList", problem);
    case "falling-range": {
      const { from, to } = problem;
      return say("problem.fallingRange", { rising: `${to}-${from}`, falling: `${from}-${to}` });
    }
  }
}

/** `quote` names these in English, so the page shows them as JSON does. */
const IN_SYMBOLS = new Map([
  [quote([]), "[…]"],
  [quote({}), "{…}"],
]);

/** A problem as the page shows it: "Action 7 cannot be played. Tile 5 is already shut." */
export function sayProblem(problem: Problem): string {
  const { action, player } = problem;
  const found = "found" in problem && IN_SYMBOLS.get(problem.found);
  return sentences(
    action !== undefined && say("problem.inAction", { action }),
    player !== undefined && say("problem.inPlayer", { player }),
    sayCause(found ? { ...problem, found } : problem),
  );
}
