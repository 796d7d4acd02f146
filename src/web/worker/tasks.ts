import { chooseDice, chooseMove } from "../../bots/choose.js";
import { expectedRounds, suggestTarget } from "../../bots/target.js";
import { chancesFor } from "../../coach/chances.js";
import { hintFor } from "../../coach/hint.js";
import type { DiceCount } from "../../rules/dice.js";
import type { BotLevel } from "../../rules/players.js";
import type { Rules } from "../../rules/settings.js";
import type { Game } from "../../rules/state.js";
import type { Tiles } from "../../rules/tiles.js";
import { randomWord } from "../game/random.js";

/** The work that runs off the page's thread. Arguments and results must be plain data. */
export const tasks = {
  botDice: (level: BotLevel, game: Game): DiceCount => chooseDice(level, game, randomWord),
  botMove: (level: BotLevel, game: Game): Tiles => chooseMove(level, game, randomWord),
  hintFor,
  chancesFor,
  targetAdvice(rules: Rules, players: number) {
    const target = suggestTarget(rules, players);
    return {
      rounds: expectedRounds(rules, players),
      suggested: { target, rounds: expectedRounds({ ...rules, target }, players) },
    };
  },
};
