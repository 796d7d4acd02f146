import type { DiceCount, RandomWords } from "../rules/box/dice.js";
import { allowedDice, legalSets } from "../rules/box/moves.js";
import { setOf, type Tiles, tilesOf } from "../rules/box/tiles.js";
import type { BotLevel } from "../rules/players.js";
import type { Choice, Game } from "../rules/state.js";
import { analyseTurn } from "../solver/analysis.js";
import { draw, drawDice, habitOf } from "./levels.js";

/** How many dice a computer rolls. `random` serves its choices only, never the dice. */
export function chooseDice(level: BotLevel, game: Game, random: RandomWords): DiceCount {
  const open = setOf(game.open);
  const allowed = allowedDice(game.rules, open);
  if (allowed.length === 1) return allowed[0];
  if (level === "perfect") return analyseTurn(game, "win").rankDice(open)[0].dice;
  return drawDice(habitOf(level, game.rules).oneDieChance(open), random);
}

/** The tiles that a computer shuts for the roll that is waiting. */
export function chooseMove(level: BotLevel, game: Game, random: RandomWords): Tiles {
  const { rules, roll } = game;
  if (!roll) throw new Error("there is no roll to choose tiles for");
  const open = setOf(game.open);
  const sets = legalSets(rules, open, roll);
  if (sets.length === 1) return tilesOf(sets[0]);
  if (level === "perfect") return analyseTurn(game, "win").rankMoves(open, roll)[0].tiles;
  return tilesOf(sets[draw(habitOf(level, rules).moveChances(open, roll, sets), random)]);
}

/** A computer's next step: how many dice before a roll, and which tiles after it. */
export function choose(level: BotLevel, game: Game, random: RandomWords): Choice {
  return game.roll
    ? { tiles: chooseMove(level, game, random) }
    : { dice: chooseDice(level, game, random) };
}
