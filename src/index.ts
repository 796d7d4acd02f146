// The public library. A change that breaks a program needs an upgrade step in CHANGELOG.md.

export type { StrategyName } from "./bots/strategy-names.js";
export type { Grade } from "./coach/grade.js";
export type { PlayerReview } from "./coach/review.js";
export {
  type GameRecord,
  newGame,
  type RecordInput,
  readRecord,
  replay,
  writeRecord,
} from "./library/games.js";
export {
  adviseGame,
  type GameAdvice,
  gameOdds,
  type MatchOptions,
  type MatchOutlook,
  type Odds,
  odds,
} from "./library/matches.js";
export type { DiceChooser, MoveChooser } from "./library/own-play.js";
export { type Review, type ReviewStep, review } from "./library/review.js";
export {
  evaluate,
  type SimulateOptions,
  type Simulation,
  type Strategy,
  simulate,
} from "./library/strategies.js";
export {
  type Advice,
  advise,
  type BoardOptions,
  type Outlook,
  type Solution,
  solve,
} from "./library/turns.js";
export type { DiceCount, Roll } from "./rules/box/dice.js";
export type { Operation } from "./rules/box/operations.js";
export type { Tiles } from "./rules/box/tiles.js";
export type { TurnRules } from "./rules/box/turn-rules.js";
export { applyAction, legalDice, legalMoves } from "./rules/game.js";
export type { BotLevel, Player } from "./rules/players.js";
export { PRESETS, type PresetName } from "./rules/presets.js";
export type { Problem } from "./rules/problems.js";
export type { Result } from "./rules/result.js";
export type { Rules } from "./rules/settings.js";
export type {
  Action,
  Choice,
  Cover,
  Game,
  Outcome,
  Turn,
  TurnEnd,
  WholeTurn,
} from "./rules/state.js";
export type { ScoreChance, TurnFigures } from "./solver/distribution.js";
export type { Fractions } from "./solver/fractions.js";
export type { Goal, TurnGoal, Unit } from "./solver/goal.js";
export { describeProblem, GameError, unwrap } from "./text/problems.js";
