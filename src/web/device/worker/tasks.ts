import { chooseDice, chooseMove } from "../../../bots/choose.js";
import { expectedRounds, suggestTarget } from "../../../bots/target.js";
import { strategyCard } from "../../../coach/card/strategy-card.js";
import { chancesFor } from "../../../coach/chances.js";
import { explorePosition } from "../../../coach/explore/position.js";
import { seatFairness, singleDieStory, turnFigures } from "../../../coach/explore/rule-figures.js";
import { hintFor } from "../../../coach/hint.js";
import { pastErrors } from "../../../coach/past-errors.js";
import { puzzlesFor } from "../../../coach/puzzles.js";
import type { DiceCount } from "../../../rules/box/dice.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import type { BotLevel } from "../../../rules/players.js";
import type { Rules } from "../../../rules/settings.js";
import type { Game } from "../../../rules/state.js";
import { exportHistory, importOpened, openFile, undoImport } from "../files/tasks.js";
import { judgeHistory } from "../ledger/tasks.js";
import { randomWord } from "../random.js";
import { beginReview, continueReview, reviewPlayers } from "../review/tasks.js";

/** The work that runs off the page's thread. Arguments and results must be plain data. */
export const tasks = {
  explorePosition,
  turnFigures,
  seatFairness,
  singleDieStory,
  strategyCard,
  beginReview,
  continueReview,
  reviewPlayers,
  pastErrors,
  puzzlesFor,
  hintFor,
  exportHistory,
  openFile,
  importOpened,
  undoImport,
  judgeHistory,
  botDice: (level: BotLevel, game: Game): DiceCount => chooseDice(level, game, randomWord),
  botMove: (level: BotLevel, game: Game): Tiles => chooseMove(level, game, randomWord),
  chancesFor,
  targetAdvice(rules: Rules, players: number) {
    const target = suggestTarget(rules, players);
    return {
      rounds: expectedRounds(rules, players),
      suggested: { target, rounds: expectedRounds({ ...rules, target }, players) },
    };
  },
};
