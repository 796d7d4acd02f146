import type { DiceCount } from "../rules/box/dice.js";
import { setOf } from "../rules/box/tiles.js";
import type { Action, Choice, Game, WholeTurn } from "../rules/state.js";
import type { TurnAnalysis } from "../solver/analysis.js";
import { isTied } from "../solver/goal.js";
import type { Prospect } from "../solver/turn-plan.js";

/** A choice with what best play makes of it. */
export type RatedChoice = Choice &
  Prospect & {
    /** The best value minus this one: 0 for the best choice, and for any tied with it. */
    readonly cost: number;
  };

/** Every legal choice of the player to act, best first. */
export function rankChoices(analysis: TurnAnalysis, { open, roll }: Game): RatedChoice[] {
  const ranked = roll ? analysis.rankMoves(setOf(open), roll) : analysis.rankDice(setOf(open));
  const best = ranked[0].value;
  return ranked.map((choice) => ({
    ...choice,
    cost: isTied(best, choice.value) ? 0 : Math.max(0, best - choice.value),
  }));
}

/** What a roll or a shut chose. */
export function choiceIn(action: Exclude<Action, WholeTurn>): Choice {
  return "roll" in action ? { dice: action.roll.length as DiceCount } : { tiles: action.shut };
}

/** The place of a choice in a list, or −1. Tiles may be in any order. */
export function placeOf(choice: Choice, choices: readonly Choice[]): number {
  const key = (each: Choice): number => ("dice" in each ? -each.dice : setOf(each.tiles));
  return choices.findIndex((each) => key(each) === key(choice));
}

/** Being told that there is no choice is no help, so a record does not hold it against anyone. */
export function isHelp({ choices }: { choices: readonly Choice[] }): boolean {
  return choices.length > 1;
}
