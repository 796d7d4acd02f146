import type { Roll } from "../rules/box/dice.js";
import { doFacesMatter } from "../rules/box/moves.js";
import { sumOf, type Tiles } from "../rules/box/tiles.js";
import type { Rules } from "../rules/settings.js";
import type { Game, Turn } from "../rules/state.js";
import { counted, grouped, listOf } from "./words.js";

/** The name of a player who has not given one. Sentences agree with it: "You win", "Ada wins". */
export const YOU = "You";

/** A name with its verb in the present tense. */
export function doing(name: string, verb: string, thirdPerson = `${verb}s`): string {
  return `${name} ${name === YOU ? verb : thirdPerson}`;
}

export function turnTitle(name: string): string {
  return name === YOU ? "Your turn" : `${name}’s turn`;
}

/** Where the match stands: "Round 2 of 5", "Round 3, out at 45". Empty for a single round. */
export function roundTitle({ rules, round }: Game): string {
  const title = `Round ${round + 1}`;
  return {
    single: "",
    rounds: `${title} of ${rules.rounds}`,
    pot: `${title} of ${rules.rounds}`,
    target: `${title}, ends past ${grouped(rules.target)}`,
    elimination: `${title}, out at ${grouped(rules.target)}`,
  }[rules.format];
}

/** "Ada rolled 8." The faces are named too where the rules make them matter. */
export function describeRoll(rules: Rules, name: string, roll: Roll): string {
  const facesMatter = roll.length === 2 && doFacesMatter(rules);
  return `${name} rolled ${facesMatter ? `${listOf(roll)}, making ` : ""}${sumOf(roll)}.`;
}

export function describeShut(name: string, tiles: Tiles): string {
  return `${name} shut ${listOf(tiles.toSorted((a, b) => a - b))}.`;
}

function whyNothingFits(rules: Rules, roll: Roll): string {
  const total = sumOf(roll);
  switch (rules.shut) {
    case "any":
      return `No open tiles make ${total}.`;
    case "two":
      return `No open tile or pair makes ${total}.`;
    case "dice":
      return new Set(roll).size === 2
        ? `There is no open ${total}, and ${listOf(roll)} are not both open.`
        : `There is no open ${total}.`;
    case "one":
      return `There is no open ${listOf([...new Set([...roll, total])], "or")}.`;
  }
}

/** How open tiles make a score: "2 + 4 + 6 = 12". */
export function describeScore({ scoring }: Rules, open: Tiles, score: number): string {
  if (open.length === 0) return "0";
  if (scoring === "count") return `${score}, for ${counted(open.length, "open tile")}`;
  if (open.length === 1) return String(score);
  if (scoring === "sum") return `${open.join(" + ")} = ${score}`;
  return `${grouped(score)}, from ${listOf(open)} side by side`;
}

/** Why a turn ended, and how its score came about. `gap` goes between the two. */
export function describeTurnEnd(rules: Rules, name: string, turn: Turn, gap = " "): string {
  if (turn.open.length === 0) return `${name} shut the box!`;
  const score = `${doing(name, "score")} ${describeScore(rules, turn.open, turn.score)}.`;
  if (!turn.deadRoll) return score;
  const rolled = describeRoll(rules, name, turn.deadRoll);
  return `${rolled} ${whyNothingFits(rules, turn.deadRoll)}${gap}${score}`;
}
