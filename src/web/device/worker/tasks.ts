import { chooseDice, chooseMove } from "../../../bots/choose.js";
import { expectedRounds, suggestTarget } from "../../../bots/target.js";
import { strategyCard } from "../../../coach/card/strategy-card.js";
import { chancesFor } from "../../../coach/chances.js";
import { runExperiment } from "../../../coach/explore/experiment.js";
import { explorePosition } from "../../../coach/explore/position.js";
import { seatFairness, singleDieStory, turnFigures } from "../../../coach/explore/rule-figures.js";
import { hintFor } from "../../../coach/hint.js";
import { lessons } from "../../../coach/lessons.js";
import { assess } from "../../../coach/level.js";
import { pastErrors } from "../../../coach/past-errors.js";
import { puzzlesFor } from "../../../coach/puzzles.js";
import type { Judged } from "../../../ledger/changes.js";
import { judgeGames } from "../../../ledger/judge.js";
import type { DiceCount } from "../../../rules/box/dice.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import type { BotLevel } from "../../../rules/players.js";
import type { Rules } from "../../../rules/settings.js";
import type { Game } from "../../../rules/state.js";
import { exportHistory, importOpened, openFile, undoImport } from "../files/tasks.js";
import { keptGames, withRecords } from "../ledger/kept-games.js";
import { history } from "../ledger/stored-history.js";
import { randomWord } from "../random.js";
import { type Read, reconcile } from "../sync/reconcile.js";
import { beginReview, continueReview, reviewPlayers } from "./review.js";

/** Few, since those that there is no time for are read again. */
const READ_AT_ONCE = 64;

/** Work is saved this often, so that little is lost when the screen closes. */
const BATCH_MS = 400;

/** Judges as many games as there is time for, newest first, and tells how many still wait. */
async function judgeHistory(): Promise<number> {
  const ledger = await history.read();
  const waiting = keptGames(ledger).filter(({ game }) => ledger.unjudged.has(game.position));
  const until = performance.now() + BATCH_MS;
  const hasTime = (): boolean => performance.now() < until;
  const games: Judged["games"][number][] = [];
  for (let from = 0; from < waiting.length && hasTime(); from += READ_AT_ONCE) {
    const read = await withRecords(waiting.slice(from, from + READ_AT_ONCE));
    const records = read.map(({ game, record }) => ({ position: game.position, record }));
    games.push(...judgeGames(records, hasTime).games);
  }
  if (games.length > 0)
    await history.change(({ addJudgements }) => addJudgements({ type: "judged", games }));
  return waiting.length - games.length;
}

/** The work that runs off the page's thread. Arguments and results must be plain data. */
export const tasks = {
  explorePosition,
  runExperiment,
  turnFigures,
  seatFairness,
  singleDieStory,
  strategyCard,
  beginReview,
  continueReview,
  reviewPlayers,
  pastErrors,
  puzzlesFor,
  lessons,
  assess,
  hintFor,
  exportHistory,
  openFile,
  importOpened,
  undoImport,
  judgeHistory,
  reconcile: (read: Read) => reconcile(history, read),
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
